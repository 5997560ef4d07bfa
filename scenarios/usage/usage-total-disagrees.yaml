title: From an unknown endpoint, a total that is not the sum is left as sent
providers: [generic]
breaks: [wire.usage-sum]
turns:
  - user: What is the capital of France?
    reply: {text: Paris., usage: {input: 12, output: 2, total: 51}}
