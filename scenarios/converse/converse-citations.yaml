title: Cited text is text, and its citations go back whole or not at all
source: https://docs.aws.amazon.com/bedrock/latest/APIReference/API_runtime_ConverseStream.html
protocols: [converse]
turns:
  - user: When does the lease end?
    frames:
      - block: &plain {text: "The lease says that "}
      - block: &cited
          citationsContent:
            content: [{text: it ends in May.}]
            citations:
              - title: The lease
                sourceContent: [{text: The term ends on 31 May.}]
                location: {documentChar: {documentIndex: 0, start: 10, end: 34}}
    body:
      output: {message: {role: assistant, content: [*plain, *cited]}}
      stopReason: end_turn
      usage: {inputTokens: 41, outputTokens: 24, totalTokens: 65}
      metrics: {latencyMs: 1}
    reply: {text: The lease says that it ends in May.}
  - user: Thank you.
    reply: {text: You are welcome.}
