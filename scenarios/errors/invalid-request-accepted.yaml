title: An invalid request is answered as if it were correct
providers: [generic]
breaks: [wire.refuses-invalid]
judges: provider
turns:
  - user: What is the capital of France?
    params: {temperature: hot}
    reply: {text: Paris.}
    expect: {error: true}
