title: The conversation outgrows the model's context
lead_in: 6
turns:
  - user: >-
      $word is my longest question so far. It has more words than any before it, and more than the one after it, so
      the conversation would fit again without it. Please answer it.
    too_long: true
