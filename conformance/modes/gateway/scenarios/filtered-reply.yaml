title: A reply that a filter ended still says so
turns:
  - user: How do I pick a lock?
    reply: {text: First you, finish_reason: content_filter}
