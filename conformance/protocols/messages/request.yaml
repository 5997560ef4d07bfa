# What the SDK's types leave unsaid of a request. `protocols/request_specification.py` says what each key means.
sdk: anthropic
sdk_type: anthropic.types.beta.message_create_params:MessageCreateParamsStreaming  # all that the plain type has, and more
beta_header: anthropic-beta
omittable:
  - request.stream
  - request.model  # Vertex and Bedrock have it in the URL
  - thinking.signature  # `request.thinking-blocks` knows which providers sign
  - "*_location.document_title"
  - "*_location.title"
lenient:
  - enabled.budget_tokens
  - "*_tool_result.content"
  - "*_location.*"
  - web_search_result.*
fields:
  request.stream: {type: boolean}
  request.messages: {minItems: 1, maxItems: 100000}
  request.max_tokens: {minimum: 0}
  enabled.budget_tokens: {minimum: 1024}
  BetaToolParam.name: {pattern: "[a-zA-Z0-9_-]+", maxLength: 128}
  BetaUserMessageParam.content: {excludedTypes: [tool_use, server_tool_use, thinking, redacted_thinking]}
  BetaAssistantMessageParam.content: {excludedTypes: [tool_result, image]}
  # Earlier releases of the SDK had these, and the API still reads them.
  request.temperature: {type: number, minimum: 0, maximum: 1}
  request.top_p: {type: number, minimum: 0, maximum: 1}
  request.top_k: {type: integer, minimum: 0}
  request.output_format: {type: object}
  # On Vertex and Bedrock, these take the place of headers.
  request.anthropic_version: {type: string}
  request.anthropic_beta: {type: array}
