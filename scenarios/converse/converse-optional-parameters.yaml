title: Optional parameters of a strict tool do not become more unions than Claude takes
source: https://github.com/langchain-ai/langchain-aws/issues/1114
protocols: [converse]
simulated_only: true
providers: [bedrock]
tools:
  - name: search
    description: Searches the catalogue.
    strict: true
    parameters:
      type: object
      additionalProperties: false
      properties:
        filter_1: {type: string}
        filter_2: {type: string}
        filter_3: {type: string}
        filter_4: {type: string}
        filter_5: {type: string}
        filter_6: {type: string}
        filter_7: {type: string}
        filter_8: {type: string}
        filter_9: {type: string}
        filter_10: {type: string}
        filter_11: {type: string}
        filter_12: {type: string}
        filter_13: {type: string}
        filter_14: {type: string}
        filter_15: {type: string}
        filter_16: {type: string}
        filter_17: {type: string}
turns:
  - user: Find me something.
    reply: {text: What kind of thing?}
