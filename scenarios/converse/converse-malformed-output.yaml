title: The reply is empty, and only its stop reason says that the model failed
source: https://docs.aws.amazon.com/bedrock/latest/APIReference/API_runtime_ConverseStream.html
protocols: [converse]
breaks: [wire.failed-finish]
known_of: [bedrock]
turns:
  - user: What is the capital of France?
    frames: []
    body:
      output: {message: {role: assistant, content: []}}
      stopReason: malformed_model_output
      usage: {inputTokens: 41, outputTokens: 24, totalTokens: 65}
      metrics: {latencyMs: 1}
    reply: {finish_reason: malformed_model_output}
