title: A gateway in front of Amazon Bedrock
extends: generic
protocols: {}
refuses:
  content_empty:
    message: The text of a message cannot be blank.
    source: https://github.com/vercel/ai/pull/13744
    date: 2026-03-23
    strength: recorded
