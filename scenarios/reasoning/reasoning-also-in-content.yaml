title: Reasoning arrives in its field and in think tags at once
faults: [reasoning-also-in-content]
source: https://github.com/can1357/oh-my-pi/pull/2434
providers: [minimax, minimax-m3]
breaks: [wire.think-tags]
turns:
  - user: What is the capital of France?
    frames:
      - {content: "<think>France →", reasoning_content: "France →"}
      - {content: " Paris.", reasoning_content: " Paris."}
      - content: </think>It is Paris.
    reply: {reasoning: France → Paris., text: It is Paris.}
