# The built-in scenario is for OpenAI alone, and its schema is open. This one is closed, as Zod and Pydantic write it.
title: Structured output gives the object that the model wrote
protocols: [chat, messages, responses, gemini, converse]
turns:
  - user: What is the capital of Colombia?
    structured:
      {title: Capital, type: object, properties: {city: {type: string}}, required: [city], additionalProperties: false}
    reply: {text: '{"city": "Bogotá"}'}
