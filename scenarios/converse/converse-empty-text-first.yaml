title: An empty text block comes before the reasoning, as with gpt-oss
source: https://docs.aws.amazon.com/bedrock/latest/APIReference/API_runtime_ConverseStream.html
protocols: [converse]
turns:
  - user: What is the capital of France?
    frames:
      - block: {text: ""}
      - block: {reasoningContent: {reasoningText: {text: That is easy.}}}
      - block: {text: Paris.}
    reply: {reasoning: That is easy., text: Paris.}
