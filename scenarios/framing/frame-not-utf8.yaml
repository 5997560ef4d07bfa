title: A frame is in Latin-1
providers: [generic]
breaks: [wire.utf8]
judges: provider
turns:
  - user: What is the French for coffee?
    frames:
      - content: Caf
      - raw: "data: {\"id\":\"chatcmpl-simulated\",\"object\":\"chat.completion.chunk\",\"created\":1,\
          \"model\":\"simulated\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\""
      - hex: e9
      - raw: "\"}}]}\n\n"
    reply: {text: "Caf\ufffd"}
