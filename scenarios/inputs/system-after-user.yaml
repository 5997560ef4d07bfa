title: A system message after the user's reaches the model, in a place where the provider takes it
source: https://github.com/bytedance/deer-flow/issues/3707
simulated_only: true
system: You are a travel guide.
turns:
  - user: What is the capital of France?
    system: Today is a public holiday.
    reply: {text: Paris.}
  - user: Are its museums open?
    reply: {text: Not today.}
