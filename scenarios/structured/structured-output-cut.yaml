title: Structured output that the token cap cut raises, and is not repaired
providers: [generic, openai]
protocols: [chat, messages, responses, converse]
turns:
  - user: How many people live in Bogotá?
    structured: {title: Population, type: object, properties: {people: {type: integer}}, required: [people]}
    reply: {text: '{"people": 79', finish_reason: length}
    raises: must
