# What the SDK's types leave unsaid of a request. `protocols/request_specification.py` says what each key means.
sdk: openai
sdk_type: openai.types.chat.completion_create_params:CompletionCreateParamsStreaming
omittable:
  - request.stream
  - request.model  # Azure has it in the URL
lenient:
  - JSONSchema.name
  - image_url.image_url  # some hosts take its URL alone
  - input_audio.input_audio
  - InputAudio.format
  - request.logprobs  # some hosts take a count
  - request.metadata
  - request.tool_choice
  - ChatCompletionToolMessageParam.content
fields:  # the limits are those in the SDK's docstrings
  request.stream: {type: boolean}
  request.messages: {minItems: 1}
  request.temperature: {minimum: 0, maximum: 2}
  request.top_p: {minimum: 0, maximum: 1}
  request.*_penalty: {minimum: -2, maximum: 2}
  request.top_logprobs: {minimum: 0, maximum: 20}
  request.n: {minimum: 1}
  request.max_*tokens: {minimum: 1}
  request.stop: {maxItems: 4}
  request.safety_identifier: {maxLength: 128}
  FunctionDefinition.name: {pattern: "[a-zA-Z0-9_-]+", maxLength: 128}
  JSONSchema.name: {pattern: "[a-zA-Z0-9_-]+", maxLength: 64}
  ChatCompletionAssistantMessageParam.tool_calls: {nullable: true}  # as the SDK's own reply objects go back
  ChatCompletionSystemMessageParam.content: &only_text {excludedTypes: [image_url, input_audio, file]}
  ChatCompletionDeveloperMessageParam.content: *only_text
