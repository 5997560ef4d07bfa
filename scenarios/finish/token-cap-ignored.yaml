title: The reply is longer than the token cap
providers: [generic]
breaks: [wire.token-cap]
judges: provider
turns:
  - user: What is the history of Paris?
    max_tokens: 5
    reply:
      text: Paris began as a village on an island in the Seine, and grew from there for two thousand years.
      usage: {input: 13, output: 24}
