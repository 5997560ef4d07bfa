title: A temperature of 0 is not taken for unset
source: https://github.com/langchain-ai/langchain-aws/issues/832
protocols: [converse]
simulated_only: true
turns:
  - user: What is the capital of France?
    params: {inferenceConfig: {temperature: 0}}
    reply: {text: Paris.}
