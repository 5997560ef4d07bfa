title: Frames that hold two things at once lose neither, and the reasoning gets back to the upstream
providers: [generic]
tools: [get_weather]
turns:
  - user: What is the weather in Oslo and in Lima?
    frames:
      - reasoning_content: "Two cities, "
      - {reasoning_content: so two calls., content: "Let me "}
      - content: look.
        tool_calls:
          - {index: 0, id: call_a, type: function, function: {name: get_weather, arguments: '{"city":"Oslo"}'}}
          - {index: 1, id: call_b, type: function, function: {name: get_weather, arguments: '{"city":"Lima"}'}}
    reply:
      reasoning: Two cities, so two calls.
      text: Let me look.
      tool_calls:
        - {id: call_a, name: get_weather, args: {city: Oslo}}
        - {id: call_b, name: get_weather, args: {city: Lima}}
  - tool_results: {get_weather: Sunny}
    frames:
      - content: "Both are "
      - {content: sunny., finish_reason: stop}
    reply: {text: Both are sunny.}
