title: A request whose input is neither text nor a list gets a 4xx status
protocols: [responses]
turns:
  - user: What is the capital of France?
    params: {input: 5}
    status: 400
    reply: {error: input has to be text or a list.}
    raises: must
    expect: {error: true}
