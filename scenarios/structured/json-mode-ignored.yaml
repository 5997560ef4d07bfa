title: The answer is prose although JSON mode is on
providers: [generic]
breaks: [wire.json-mode]
judges: provider
turns:
  - user: What is the capital of Colombia? Answer in JSON.
    response_format: {type: json_object}
    reply: {text: The capital is Bogotá.}
