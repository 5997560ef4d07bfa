title: An array whose `items` is empty keeps it, since Gemini refuses one without
source: https://github.com/langchain-ai/langchain-google/issues/1587
protocols: [gemini]
simulated_only: true
tools:
  - name: save
    description: Saves a record.
    parameters:
      type: object
      properties:
        values: {type: array, items: {}}
      required: [values]
turns:
  - user: Save it.
    reply:
      tool_calls: [{name: save, args: {values: [1, two]}}]
