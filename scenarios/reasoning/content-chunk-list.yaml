title: Content switches between a list of parts and a string
faults: [content-chunk-list]
source: https://github.com/vercel/ai/pull/17779
providers: [generic, mistral]
breaks: [wire.content-string]
turns:
  - user: What is the capital of France?
    frames:
      - content: [{type: thinking, thinking: [{type: text, text: "France →"}]}]
      - content:
          - {type: thinking, thinking: [{type: text, text: " Paris.\n"}]}
          - {type: text, text: It is}
      - content: [{type: reference, reference_ids: [1]}]
      - content: " Paris."
    reply: {reasoning: "France → Paris.\n", text: It is Paris.}
