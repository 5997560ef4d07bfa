title: A refusal that no retry can mend
turns:
  - user: $word is my next question. Please answer it.
    status: 400
    reply: {error: "Invalid prompt: it was flagged by the content policy."}
    times: always
