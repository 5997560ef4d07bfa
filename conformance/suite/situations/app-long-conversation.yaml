title: Some ninety messages, to set off trimming or a summary
# A round has eleven messages, so a window of nearly any size starts at a tool's result sooner or later.
rounds: 8
needs_tool: false
turns:
  - user: $word is my next question. Please answer it.
    reply: &answer {reasoning: "$word is what I think before I speak. ", text: "$word is the answer, and here is more about it. "}
    repeat: 12
    split: halves
  - user: $word is my next task. Please use your tools for it.
    call: whole
    reply: {reasoning: "$word is what I think before I speak."}
  - &long {reply: *answer, repeat: 12, split: halves}
  - user: $word is my next task. Please use your tools for it.
    call: parallel
    reply: {reasoning: "$word is what I think before I speak."}
  - *long
