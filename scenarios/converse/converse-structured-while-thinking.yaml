title: Structured output does not force a call while Claude thinks
source: https://github.com/langchain-ai/langchain-aws/issues/925
protocols: [converse]
providers: [bedrock]
thinking: true
needs: [thinking]
turns:
  - user: What is the capital of France?
    structured:
      title: Capital
      type: object
      properties: {city: {type: string}}
      required: [city]
      additionalProperties: false
    reply: {reasoning: That is easy., text: '{"city": "Paris"}'}
