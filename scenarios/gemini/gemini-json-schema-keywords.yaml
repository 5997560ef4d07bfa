title: A schema with `$schema` and `additionalProperties` goes where Gemini takes them
source: https://github.com/openswarm-ai/openswarm/issues/24
protocols: [gemini]
simulated_only: true
tools:
  - name: save
    description: Saves a record.
    parameters:
      $schema: http://json-schema.org/draft-07/schema#
      type: object
      properties:
        tags: {type: object, additionalProperties: {type: string}}
      required: [tags]
turns:
  - user: Save it.
    reply:
      tool_calls: [{name: save, args: {tags: {colour: red}}}]
