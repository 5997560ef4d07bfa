title: The server runs code, and the signed parts of that go back
source: https://ai.google.dev/gemini-api/docs/code-execution
protocols: [gemini]
turns:
  - user: What is 12 times 12?
    frames:
      - parts:
          - {executableCode: {language: PYTHON, code: print(12 * 12)}, thoughtSignature: Q2FsbCBvbmX7/7/7/7+gc2lnbmVkIGl0IQ==}
      - parts:
          - {codeExecutionResult: {outcome: OUTCOME_OK, output: "144"}}
      - parts:
          - {text: It is 144.}
      - finishReason: STOP
        usage: &usage {promptTokenCount: 11, candidatesTokenCount: 4, totalTokenCount: 15}
    body:
      candidates:
        - finishReason: STOP
          content:
            role: model
            parts:
              - {executableCode: {language: PYTHON, code: print(12 * 12)}, thoughtSignature: Q2FsbCBvbmX7/7/7/7+gc2lnbmVkIGl0IQ==}
              - {codeExecutionResult: {outcome: OUTCOME_OK, output: "144"}}
              - {text: It is 144.}
      usageMetadata: *usage
    reply: {text: It is 144.}
  - user: And half of that?
    reply: {text: It is 72.}
