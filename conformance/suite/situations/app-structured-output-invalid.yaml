title: A value that breaks the application's schema
turns:
  - user: $word is my next question. Please answer it.
    structured: invalid
