title: A streamed request gets a JSON error with status 200, which raises
source: vercel/ai packages/xai/src/xai-chat-language-model.ts
providers: [generic, xai]
breaks: [wire.error-status]
turns:
  - user: What is the capital of France?
    stream: true
    body: {code: unavailable, error: The model is at capacity.}
    reply: {error: The model is at capacity.}
    raises: must
