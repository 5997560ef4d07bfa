title: Nova runs a tool itself, and the application must not run it again
source: https://docs.aws.amazon.com/bedrock/latest/APIReference/API_runtime_ConverseStream.html
protocols: [converse]
turns:
  - user: What is 1234 times 5678?
    frames:
      - block: &call
          toolUse: {toolUseId: tooluse_1, name: nova_code_interpreter, type: server_tool_use, input: {snippet: 1234 * 5678}}
      - block: &result {toolResult: {toolUseId: tooluse_1, status: success, content: [{json: {stdOut: "7006652"}}]}}
      - block: &text {text: It is 7006652.}
    body:
      output: {message: {role: assistant, content: [*call, *result, *text]}}
      stopReason: end_turn
      usage: {inputTokens: 41, outputTokens: 24, totalTokens: 65}
      metrics: {latencyMs: 1}
    reply: {text: It is 7006652.}
