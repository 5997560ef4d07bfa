# What private results keep of a request and a reply. `core/structure.py` explains the format.
request:
  system: {text: text, cachePoint: &cache_point {type: word, ttl: name}}
  messages: &message
    role: word
    content:
      <<: &plain_block
        text: text
        json: text
        image: &media {format: word, name: text, source: {bytes: text, text: text, s3Location: text}}
        document: *media
        video: *media
        audio: *media
      toolUse: &call {toolUseId: label, name: label, input: text, type: word}
      toolResult: &result {toolUseId: label, status: word, type: word, content: *plain_block}
      reasoningContent: {reasoningText: {text: text, signature: text}, redactedContent: text}
      citationsContent: text
      cachePoint: *cache_point
  toolConfig:
    tools:
      toolSpec: {name: label, description: text, inputSchema: text, strict: number}
      systemTool: {name: label}
      cachePoint: *cache_point
    toolChoice: {auto: text, any: text, tool: {name: label}}
  inferenceConfig: {maxTokens: number, temperature: number, topP: number, stopSequences: text}
  additionalModelRequestFields: {thinking: {type: word, budget_tokens: number}, top_k: number}
  outputConfig: {effort: word, textFormat: {type: word, structure: text}}
  guardrailConfig: text
  requestMetadata: text
reply:
  output: {message: *message}
  role: word
  contentBlockIndex: number
  start: {toolUse: *call, toolResult: *result}
  delta:
    text: text
    toolUse: {input: text}
    toolResult: text
    reasoningContent: {text: text, signature: text, redactedContent: text}
    citation: text
  stopReason: word
  usage:
    inputTokens: number
    outputTokens: number
    totalTokens: number
    cacheReadInputTokens: number
    cacheWriteInputTokens: number
    cacheReadInputTokenCount: number
    cacheWriteInputTokenCount: number
  metrics: {latencyMs: number}
  message: text
  p: text
