title: A think section comes before the JSON, which still parses
faults: [think-tags-break-json]
source: https://github.com/langchain-ai/langchain-nvidia/pull/181
providers: [minimax]
turns:
  - user: What is the capital of Colombia?
    structured: {title: Capital, type: object, properties: {city: {type: string}}, required: [city]}
    reply: {reasoning: 'Not {"city": "Cali"}.', text: '{"city": "Bogotá"}'}
