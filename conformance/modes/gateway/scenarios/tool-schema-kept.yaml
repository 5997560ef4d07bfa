title: A tool's schema keeps every keyword, and what its references point to
tools:
  - name: book_table
    description: Book a table
    parameters:
      type: object
      additionalProperties: false
      required: [guests, day]
      properties:
        guests: {type: integer, minimum: 1, maximum: 12, default: 2}
        day: {type: string, format: date, pattern: "^[0-9-]{10}$"}
        note: {anyOf: [{type: string, maxLength: 200}, {type: "null"}]}
        area: {$ref: "#/$defs/area"}
      $defs:
        area: {type: string, enum: [terrace, dining-room]}
turns:
  - user: What is the capital of France?
    reply: {text: Paris.}
