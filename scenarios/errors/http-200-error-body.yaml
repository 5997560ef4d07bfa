title: An error with status 200 raises, with the provider's message
faults: [http-200-error-body]
source: https://github.com/infiniflow/ragflow/pull/17292
providers: [generic, minimax]
breaks: [wire.error-status]
turns:
  - user: What is the capital of France?
    body: {base_resp: {status_code: 1002, status_msg: Too many requests this minute.}}
    reply: {error: Too many requests this minute.}
    raises: must
