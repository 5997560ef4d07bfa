title: A system prompt in blocks reaches the upstream, with its cache mark where the protocol has one
protocols: [messages]
turns:
  - user: What is the capital of France?
    params:
      system: [{type: text, text: Answer in one word., cache_control: {type: ephemeral}}]
    reply: {text: Paris.}
