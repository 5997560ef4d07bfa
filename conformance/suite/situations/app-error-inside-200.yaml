title: An error arrives with status 200, after some text
turns:
  - user: $word is my next question. Please answer it.
    reply:
      text: $word is the first half of the answer, and the second half says that
      error: The server had an error while it was generating the reply.
