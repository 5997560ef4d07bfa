title: Under a JSON schema, the model still reasons first
faults: [schema-disables-thinking]
source: https://github.com/vllm-project/vllm/issues/54881
thinking: true
turns:
  - user: What is 17 + 25? Answer in JSON.
    response_format:
      type: json_schema
      json_schema:
        name: addition
        strict: true
        schema: {type: object, properties: {sum: {type: integer}}, required: [sum], additionalProperties: false}
    reply: {reasoning: "17 + 25 → 42.\n", text: '{"sum": 42}'}
    expect: {reasoning: true}
