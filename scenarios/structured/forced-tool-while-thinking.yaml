title: Structured output works while thinking, where a forced call is refused
faults: [forced-tool-while-thinking]
source: https://github.com/langchain-ai/langchainjs/issues/10954
providers: [deepseek, dashscope]
thinking: true
turns:
  - user: What is the capital of Colombia?
    structured: {title: Capital, type: object, properties: {city: {type: string}}, required: [city]}
    reply: {reasoning: Colombia → Bogotá., text: '{"city": "Bogotá"}'}
