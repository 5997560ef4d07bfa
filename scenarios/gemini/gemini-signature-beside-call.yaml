title: The signature stands beside `functionCall`, and goes back there
source: https://github.com/TanStack/ai/issues/459
protocols: [gemini]
tools: [get_weather]
turns:
  - user: What is the weather in Paris?
    frames:
      - parts:
          - {functionCall: {name: get_weather, args: {city: Paris}}, thoughtSignature: Q2FsbCBvbmX7/7/7/7+gc2lnbmVkIGl0IQ==}
      - finishReason: STOP
        usage: &usage {promptTokenCount: 11, candidatesTokenCount: 4, totalTokenCount: 15}
    body:
      candidates:
        - finishReason: STOP
          content:
            role: model
            parts:
              - {functionCall: {name: get_weather, args: {city: Paris}}, thoughtSignature: Q2FsbCBvbmX7/7/7/7+gc2lnbmVkIGl0IQ==}
      usageMetadata: *usage
    reply:
      tool_calls: [{name: get_weather, args: {city: Paris}}]
  - tool_results: {get_weather: 18 C}
    reply: {text: It is 18 C.}
