title: The JSON arrives as reasoning, and the content is null
faults: [json-lands-in-reasoning]
source: https://github.com/vllm-project/vllm/issues/19222
providers: [generic, vllm]
breaks: [wire.json-mode]
judges: provider
turns:
  - user: What is the capital of Colombia? Answer in JSON.
    response_format: {type: json_object}
    reply: {reasoning: '{"city": "Bogotá"}'}
