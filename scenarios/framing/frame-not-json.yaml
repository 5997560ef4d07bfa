title: A frame in the middle is not JSON, so part of the answer is lost
providers: [generic]
breaks: [wire.json]
turns:
  - user: Is it safe to delete this folder?
    frames:
      - content: It is
      - raw: "data: {\"choices\":[{\"index\":0,\"delta\":{\"content\":\" not\n\n"
      - content: " safe."
      - {finish_reason: stop, usage: {prompt_tokens: 15, completion_tokens: 5, total_tokens: 20}}
    raises: must
