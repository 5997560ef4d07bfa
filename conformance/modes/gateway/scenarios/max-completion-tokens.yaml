title: A token cap in Chat's newer field reaches the upstream, under any name that it reads
protocols: [chat]
turns:
  - user: What is the capital of France?
    params: {max_completion_tokens: 300}
    reply: {text: Paris.}
