title: A JSON schema shapes the answer
turns:
  - user: What is the capital of Colombia? Answer in JSON.
    response_format:
      type: json_schema
      json_schema:
        name: capital
        strict: true
        schema: {type: object, properties: {city: {type: string}}, required: [city], additionalProperties: false}
    reply: {text: '{"city": "Bogotá"}'}
