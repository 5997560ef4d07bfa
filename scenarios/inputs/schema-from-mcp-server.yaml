title: A tool's schema keeps its meaning, in the vocabulary that MCP servers write
simulated_only: true
tools:
  - name: query_table
    description: Read rows of a table
    parameters:
      $schema: http://json-schema.org/draft-07/schema#
      type: object
      additionalProperties: false
      required: [table]
      properties:
        table: {$ref: "#/definitions/name"}
        limit: {type: [integer, "null"], minimum: 1}
        order: {enum: [1, -1, natural]}
        value: {description: Any JSON value}
        cursor: {oneOf: [{type: string, maxLength: 8}, {type: string, pattern: "^c_"}]}
        column: {allOf: [{$ref: "#/definitions/name"}, {not: {const: password}}]}
        tags: {type: array, items: {type: string}, contains: {const: public}}
        headers:
          type: object
          minProperties: 1
          propertyNames: {maxLength: 40}
          patternProperties: {"^x-": {type: string}}
        range:
          type: object
          properties: {unit: {type: string}, from: {type: number}, to: {type: number}}
          dependentRequired: {to: [from]}
          if: {properties: {unit: {const: percent}}}
          then: {properties: {to: {maximum: 100}}}
          else: {required: [unit]}
      definitions:
        name: {type: string, pattern: "^[a-z_]+$"}
turns:
  - user: Can you read tables?
    reply: {text: I can.}
