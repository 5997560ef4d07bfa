# Known failures. --update-baseline rewrites this file. It keeps each `reason`, but not comments.
format: 1  # An entry stands for every combination of its lists. One with no adapter is about the provider.
checks: 2
known:
- adapter: langchain-openai
  rules: [message.reasoning]
  reason: ""
  via: [stream]
  providers: [house]
  scenarios: [chained]

- adapter: langchain-openai
  rules: [message.tool-identity]
  reason: ""
  via: [stream]
  providers: [house]
  scenarios: [resent-call]

# Not built in. An entry that names one of these is stale once its file is gone.
own:
  provider:
    house: house.yaml
  scenario:
    chained: chained.yaml
    resent-call: resent-call.yaml
