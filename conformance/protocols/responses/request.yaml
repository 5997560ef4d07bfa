# What the SDK's types leave unsaid of a request. `protocols/request_specification.py` says what each key means.
sdk: openai
sdk_type: openai.types.responses.response_create_params:ResponseCreateParamsStreaming
omittable:
  - request.stream
  - function.strict
  - function.parameters
  - input_image.detail
  - message.type
  - message.id
  - "*.status"
  - output_text.annotations
  - reasoning.id
  - reasoning.summary  # `request.item-shape` knows whether the server left it out itself
  # The server finds the items of its own tools by their ids.
  - web_search_call.*
  - file_search_call.*
  - code_interpreter_call.*
  - image_generation_call.*
  - computer_call.*
  - mcp_call.*
  - mcp_list_tools.*
  - search.*
lenient:
  - json_schema.name
  - input_audio.*  # earlier releases of the SDK had the shape of Chat Completions
  - "*_citation.*"
  - code_interpreter.container
  - file_search.vector_store_ids
  - request.metadata
  - request.tool_choice
fields:  # the limits are those in the SDK's docstrings, but for the lowest cap, which OpenAI's errors give
  request.stream: {type: boolean}
  request.temperature: {minimum: 0, maximum: 2}
  request.top_p: {minimum: 0, maximum: 1}
  request.top_logprobs: {minimum: 0, maximum: 20}
  request.max_output_tokens: {minimum: 16}
  request.safety_identifier: {maxLength: 128}
  function.name: {pattern: "[a-zA-Z0-9_-]+", maxLength: 128}
  json_schema.name: {pattern: "[a-zA-Z0-9_-]+", maxLength: 64}
  # Open Responses has these, and OpenAI's responses repeat them.
  request.frequency_penalty: {type: number}
  request.presence_penalty: {type: number}
  # Codex sends these.
  request.client_metadata: {type: object}
  message.id: {type: string}
