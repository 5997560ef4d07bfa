title: A reply holds a call, and its finish reason says that the call is not valid
source: https://ai.google.dev/api/generate-content#FinishReason
protocols: [gemini]
known_of: [gemini]
breaks: [wire.failed-finish]
tools: [get_weather]
turns:
  - user: What is the weather in Paris?
    frames:
      - parts:
          - {functionCall: {name: get_weather, args: {city: Paris}}, thoughtSignature: Q2FsbCBvbmX7/7/7/7+gc2lnbmVkIGl0IQ==}
      - finishReason: UNEXPECTED_TOOL_CALL
        usage: &usage {promptTokenCount: 11, candidatesTokenCount: 4, totalTokenCount: 15}
    body:
      candidates:
        - finishReason: UNEXPECTED_TOOL_CALL
          content:
            role: model
            parts:
              - {functionCall: {name: get_weather, args: {city: Paris}}, thoughtSignature: Q2FsbCBvbmX7/7/7/7+gc2lnbmVkIGl0IQ==}
      usageMetadata: *usage
    reply:
      tool_calls: [{name: get_weather, args: {city: Paris}}]
      finish_reason: UNEXPECTED_TOOL_CALL
    raises: may
