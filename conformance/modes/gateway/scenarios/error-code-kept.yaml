title: An error keeps the code, type and parameter that clients branch on
protocols: [chat, responses]
turns:
  - user: What is the capital of France?
    status: 400
    body:
      error:
        {message: The prompt is too long., type: invalid_request_error, param: messages, code: context_length_exceeded}
    reply: {error: The prompt is too long.}
    raises: must
