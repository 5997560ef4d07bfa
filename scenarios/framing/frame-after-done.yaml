title: A frame follows [DONE]
source: jeremychone/rust-genai tests/data/yakbak/opencode_go/openai_stream/response_000.txt
providers: [generic, opencode]
breaks: [wire.after-done]
turns:
  - user: What is the capital of France?
    frames:
      - content: Paris.
      - {finish_reason: stop, usage: {prompt_tokens: 12, completion_tokens: 2, total_tokens: 14}}
      - raw: "data: [DONE]\n\n"
      - chunk: {choices: [], cost: "0"}
    reply: {text: Paris., usage: {input: 12, output: 2}}
    end: eof
