# What the service's model leaves unsaid of a request. `protocols/request_specification.py` says what each key means.
sdk: botocore
sdk_type: bedrock-runtime:ConverseStream  # all that Converse takes, and more
lenient:
  - ToolResultBlock.content
fields:
  request.modelId: {type: string}  # it is in the URL, and Bedrock passes over a copy
  request.messages: {minItems: 1}
