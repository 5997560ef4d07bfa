title: A request whose messages are no list gets a 4xx status
protocols: [chat, messages]
turns:
  - user: What is the capital of France?
    params: {messages: 5}
    status: 400
    reply: {error: messages has to be a list.}
    raises: must
    expect: {error: true}
