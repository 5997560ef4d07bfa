title: The counts arrive inside the choice
faults: [usage-inside-choice]
source: https://github.com/earendil-works/pi/issues/2017
providers: [generic, moonshot-k2]
breaks: [wire.usage-place]
turns:
  - user: What is the capital of France?
    frames:
      - content: Paris.
      - chunk:
          id: chatcmpl-simulated
          object: chat.completion.chunk
          created: 1
          model: simulated
          choices:
            - index: 0
              delta: {}
              finish_reason: stop
              usage: {prompt_tokens: 12, completion_tokens: 2, total_tokens: 14}
    reply: {text: Paris., usage: {input: 12, output: 2}}
