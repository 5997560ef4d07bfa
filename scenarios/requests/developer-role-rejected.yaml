title: A developer message goes out as a system message where that role is refused
faults: [developer-role-rejected]
source: https://github.com/DayuanJiang/next-ai-draw-io/issues/304
providers: [dashscope]
simulated_only: true
system: Answer in one word.
system_role: developer
turns:
  - user: What is the capital of France?
    reply: {text: Paris.}
