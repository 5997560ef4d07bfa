title: Reasoning arrives in `reasoning`, not `reasoning_content`
faults: [reasoning-field-renamed]
source: https://github.com/vllm-project/vllm/pull/50624
providers: [generic, vllm]
turns:
  - user: What is the capital of France?
    frames:
      - reasoning: "France →"
      - reasoning: " Paris.\n"
      - content: Paris.
    body:
      id: chatcmpl-1
      object: chat.completion
      created: 1
      model: simulated
      choices:
        - index: 0
          message: {role: assistant, reasoning: "France → Paris.\n", content: Paris.}
          finish_reason: stop
      usage: {prompt_tokens: 12, completion_tokens: 9, total_tokens: 21}
    reply: {reasoning: "France → Paris.\n", text: Paris., usage: {input: 12, output: 9}}
