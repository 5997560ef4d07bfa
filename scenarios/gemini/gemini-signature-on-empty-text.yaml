title: With no call, the signature comes on an empty text at the end of the stream
source: https://ai.google.dev/gemini-api/docs/thought-signatures
protocols: [gemini]
turns:
  - user: What is the capital of France?
    frames:
      - parts: [{text: Paris.}]
      - parts: [{text: "", thoughtSignature: VGV4dCBvbmX7/7/7/7+gc2lnbmVkIGl0IQ==}]
        finishReason: STOP
        usage: {promptTokenCount: 11, candidatesTokenCount: 4, totalTokenCount: 15}
    reply: {text: Paris.}
  - user: And of Norway?
    reply: {text: Oslo.}
