title: The text runs on past a stop sequence
providers: [generic]
breaks: [wire.stop-sequence]
judges: provider
turns:
  - user: Count to five.
    stop: [three]
    reply: {text: one two three four five}
