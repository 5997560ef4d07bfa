title: A tool's schema keeps its meaning, in all the vocabulary that pydantic writes
simulated_only: true
tools:
  - name: file_ticket
    description: "File a ticket.\n\nSay what broke, and where."
    parameters:
      type: object
      required: [title, place, channel]
      properties:
        title: {type: string, title: Title, description: One line, minLength: 3, maxLength: 80}
        description: {anyOf: [{type: string}, {type: "null"}], default: null}
        code: {type: string, pattern: "^[A-Z]{2}-[0-9]+$", examples: [DB-17]}
        due: {type: string, format: date-time}
        priority: {type: integer, minimum: 1, maximum: 5, default: 3}
        hours: {type: number, exclusiveMinimum: 0, exclusiveMaximum: 100, multipleOf: 0.5}
        urgent: {type: boolean, default: false, deprecated: true}
        version: {type: integer, const: 2}
        state: {$ref: "#/$defs/State", default: open}
        labels: {type: array, items: {type: string}, minItems: 1, maxItems: 5, uniqueItems: true}
        span: {type: array, prefixItems: [{type: integer}, {type: string}], minItems: 2, maxItems: 2}
        costs: {type: object, additionalProperties: {type: number}, maxProperties: 10}
        place: {$ref: "#/$defs/Place"}
        channel:
          oneOf: [{$ref: "#/$defs/Mail"}, {$ref: "#/$defs/Phone"}]
          discriminator: {propertyName: kind, mapping: {mail: "#/$defs/Mail", phone: "#/$defs/Phone"}}
      $defs:
        State: {type: string, title: State, enum: [open, closed]}
        Place:
          type: object
          title: Place
          description: Where it happened
          additionalProperties: false
          required: [room]
          properties: {room: {type: string}, floor: {anyOf: [{type: integer, minimum: 0}, {type: "null"}]}}
        Mail:
          type: object
          required: [kind, address]
          properties: {kind: {type: string, const: mail}, address: {type: string, format: email}}
        Phone:
          type: object
          required: [kind, number]
          properties: {kind: {type: string, const: phone}, number: {type: string}}
turns:
  - user: Can you file tickets?
    reply: {text: I can.}
