title: Structured output works where json_schema is refused
faults: [json-schema-unsupported]
source: https://github.com/langchain-ai/langchain/issues/29282
providers: [deepseek]
turns:
  - user: What is the capital of Colombia?
    structured: {title: Capital, type: object, properties: {city: {type: string}}, required: [city]}
    reply: {text: '{"city": "Bogotá"}'}
