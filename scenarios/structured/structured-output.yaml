title: with_structured_output gives the object that the model wrote
providers: [generic, openai]
protocols: [chat, messages, responses, converse]
turns:
  - user: What is the capital of Colombia?
    structured: {title: Capital, type: object, properties: {city: {type: string}}, required: [city]}
    reply: {text: '{"city": " Bogotá, D.C. "}'}
