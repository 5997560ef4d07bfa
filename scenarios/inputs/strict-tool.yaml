title: A strict tool stays strict, beside one that is not
source: https://github.com/BerriAI/litellm/issues/41913
simulated_only: true
tools:
  - name: set_alarm
    description: Set an alarm
    strict: true
    parameters:
      type: object
      additionalProperties: false
      required: [time, sound]
      properties:
        time: {type: string, description: As HH:MM}
        sound: {anyOf: [{type: string, enum: [bell, radio]}, {type: "null"}]}
  - transfer
turns:
  - user: Can you set alarms?
    reply: {text: I can.}
