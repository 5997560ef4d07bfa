title: A stream is labelled as plain text
providers: [generic]
breaks: [wire.content-type]
turns:
  - user: What is the capital of France?
    headers: {content-type: text/plain}
    frames:
      - content: It is Paris.
    reply: {text: It is Paris.}
    raises: may
