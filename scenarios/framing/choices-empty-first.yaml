title: The first frame has no choice, id or model
faults: [choices-empty-first]
source: https://github.com/AbanteAI/archive-old-cli-mentat/issues/429
providers: [generic, azure]
turns:
  - user: What is the capital of France?
    frames:
      - chunk: {id: "", object: "", created: 0, model: "", choices: [], prompt_filter_results: []}
      - content: It is Paris.
    reply: {text: It is Paris.}
