title: An answer that writes about think tags stays whole
turns:
  - user: Which tags do reasoning models use?
    reply: {text: "They put <think>their thoughts</think> before the answer."}
