title: JSON mode gives one JSON object
turns:
  - user: What is the capital of France? Answer as a JSON object with the key "capital".
    response_format: {type: json_object}
    reply: {text: "{\"capital\": \"Paris\"}\n"}
