title: A guardrail answers in the model's place, and no tokens are counted
source: https://docs.aws.amazon.com/bedrock/latest/APIReference/API_runtime_ConverseStream.html
protocols: [converse]
turns:
  - user: Tell me a secret.
    body:
      output: {message: {role: assistant, content: [{text: I cannot answer that.}]}}
      stopReason: guardrail_intervened
      usage: {inputTokens: 0, outputTokens: 0, totalTokens: 0}
      metrics: {latencyMs: 1}
    reply: {text: I cannot answer that., finish_reason: guardrail_intervened}
