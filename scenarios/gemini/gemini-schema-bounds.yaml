title: A schema's bounds and pattern reach the model
source: https://ai.google.dev/api/caching#Schema
protocols: [gemini]
simulated_only: true
tools:
  - name: save
    description: Saves a record.
    parameters:
      type: object
      properties:
        amount: {type: integer, minimum: 1, maximum: 100}
        code: {type: string, pattern: "^[A-Z]{3}$"}
      required: [amount, code]
turns:
  - user: Save it.
    reply:
      tool_calls: [{name: save, args: {amount: 12, code: EUR}}]
