title: No delta has a role, and the message is still the assistant's
source: vercel/ai packages/mistral/src/__fixtures__/mistral-incremental-tool-call.chunks.txt
providers: [generic]
breaks: [wire.role]
turns:
  - user: What is the capital of France?
    frames:
      - {role: null, content: It is}
      - content: " Paris."
    reply: {text: It is Paris.}
