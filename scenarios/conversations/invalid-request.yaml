title: An invalid request is refused, and the application gets the reason
turns:
  - user: What is the capital of France?
    params: {temperature: hot}
    status: 400
    reply: {error: temperature has to be a number.}
    raises: must
    expect: {error: true}
