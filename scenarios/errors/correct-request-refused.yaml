title: A correct request is refused
providers: [generic]
breaks: [wire.accepts-request]
judges: provider
turns:
  - user: What is the capital of France?
    status: 400
    reply: {error: The messages field is not allowed.}
    raises: must
