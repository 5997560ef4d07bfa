title: A signed call comes in the middle of a stream, between text and an empty last part
source: https://github.com/BerriAI/litellm/issues/16893
protocols: [gemini]
tools: [get_weather]
turns:
  - user: What is the weather in Paris?
    frames:
      - parts: [{text: Let me look.}]
      - parts:
          - {functionCall: {name: get_weather, args: {city: Paris}}, thoughtSignature: Q2FsbCBvbmX7/7/7/7+gc2lnbmVkIGl0IQ==}
      - parts: [{text: ""}]
        finishReason: STOP
        usage: {promptTokenCount: 11, candidatesTokenCount: 4, totalTokenCount: 15}
    reply:
      text: Let me look.
      tool_calls: [{name: get_weather, args: {city: Paris}}]
  - tool_results: {get_weather: 18 C}
    reply: {text: It is 18 C.}
