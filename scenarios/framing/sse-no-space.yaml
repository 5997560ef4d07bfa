title: There is no space after "data:"
faults: [sse-no-space]
source: https://github.com/openai/openai-python/issues/498
providers: [generic]
turns:
  - user: What is the capital of France?
    frames:
      - content: It
      - raw: "data:{\"id\":\"chatcmpl-simulated\",\"object\":\"chat.completion.chunk\",\"created\":1,\
          \"model\":\"simulated\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" is\"}}]}\n\n"
      - content: " Paris."
    reply: {text: It is Paris.}
