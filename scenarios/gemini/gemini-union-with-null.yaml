title: A union of two types and null keeps all three
source: https://github.com/langchain-ai/langchain-google/issues/1531
protocols: [gemini]
simulated_only: true
tools:
  - name: save
    description: Saves a record.
    parameters:
      type: object
      properties:
        key: {anyOf: [{type: string}, {type: integer}, {type: "null"}]}
      required: [key]
turns:
  - user: Save it.
    reply:
      tool_calls: [{name: save, args: {key: 7}}]
