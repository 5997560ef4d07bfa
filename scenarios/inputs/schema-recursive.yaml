title: A schema that refers to itself still does
simulated_only: true
tools:
  - name: save_outline
    description: Save an outline
    parameters:
      type: object
      required: [root]
      properties: {root: {$ref: "#/$defs/Section"}}
      $defs:
        Section:
          type: object
          required: [heading]
          properties: {heading: {type: string}, sections: {type: array, items: {$ref: "#/$defs/Section"}}}
turns:
  - user: Can you save outlines?
    reply: {text: I can.}
