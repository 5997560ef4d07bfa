title: Two calls to one tool have no ids, only the first is signed, and their results share a turn
source: https://github.com/agentscope-ai/agentscope/issues/2628
protocols: [gemini]
tools: [get_weather]
turns:
  - user: What is the weather in Paris and in Oslo?
    frames:
      - parts:
          - {functionCall: {name: get_weather, args: {city: Paris}}, thoughtSignature: Q2FsbCBvbmX7/7/7/7+gc2lnbmVkIGl0IQ==}
      - parts:
          - {functionCall: {name: get_weather, args: {city: Oslo}}}
      - finishReason: STOP
        usage: &usage {promptTokenCount: 11, candidatesTokenCount: 4, totalTokenCount: 15}
    body:
      candidates:
        - finishReason: STOP
          content:
            role: model
            parts:
              - {functionCall: {name: get_weather, args: {city: Paris}}, thoughtSignature: Q2FsbCBvbmX7/7/7/7+gc2lnbmVkIGl0IQ==}
              - {functionCall: {name: get_weather, args: {city: Oslo}}}
      usageMetadata: *usage
    reply:
      tool_calls: [{name: get_weather, args: {city: Paris}}, {name: get_weather, args: {city: Oslo}}]
  - tool_results: {get_weather: 18 C}
    reply: {text: It is 18 C.}
