# What the SDK's types leave unsaid of a request. `protocols/request_specification.py` says what each key means.
sdk: google-genai
sdk_type:
  contents: ["google.genai.types:Content"]
  systemInstruction: google.genai.types:Content
  tools: ["google.genai.types:Tool"]
  toolConfig: google.genai.types:ToolConfig
  generationConfig: google.genai.types:GenerationConfig
  safetySettings: ["google.genai.types:SafetySetting"]
  cachedContent: builtins:str
  labels: builtins:dict
lenient:  # The service also reads a number in a string, an enumeration by its number, and one value for a list.
  - GenerationConfig.*
  - ThinkingConfig.*
  - FunctionCallingConfig.mode
  - SafetySetting.*
  - request.safetySettings
  - VideoMetadata.*
fields:
  # `request.schema-limits` judges these, whose types may be in either case.
  FunctionDeclaration.parameters: {type: object}
  FunctionDeclaration.response: {type: object}
  GenerationConfig.responseSchema: {type: object}
  FunctionDeclaration.name: {pattern: "[a-zA-Z_][a-zA-Z0-9_.:-]*", maxLength: 128}
  GenerationConfig.temperature: {minimum: 0, maximum: 2}
  GenerationConfig.topP: {minimum: 0, maximum: 1}
  GenerationConfig.maxOutputTokens: {minimum: 1}
  # The service reads these in any case.
  GenerationConfig.responseModalities: {type: array}
  GenerationConfig.mediaResolution: {type: string}
  SafetySetting.category: {type: string}
  SafetySetting.threshold: {type: string}
  ThinkingConfig.thinkingLevel: {type: string, pattern: "(?i)minimal|low|medium|high|thinking_level_unspecified"}
  FunctionCallingConfig.mode: {type: string, pattern: "(?i)auto|any|none|validated|mode_unspecified"}
