title: reasoning_details repeats the text of `reasoning`, which counts once
faults: [reasoning-details-mirror]
source: https://github.com/MayDay-wpf/snow-app/issues/116
providers: [generic, openrouter]
turns:
  - user: What is the capital of France?
    frames:
      - {reasoning: "France →", reasoning_details: [{type: reasoning.text, index: 0, text: "France →"}]}
      - {reasoning: " Paris.\n", reasoning_details: [{type: reasoning.text, index: 0, text: " Paris.\n"}]}
      - content: Paris.
    reply: {reasoning: "France → Paris.\n", text: Paris.}
