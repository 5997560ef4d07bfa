title: The text parts of a message stay apart, so that 12 and 34 do not become 1234
simulated_only: true
tools: [get_weather]
turns:
  - user: "What is the weather for order 12\n34 parcels go to Paris"
    as_parts: lines
    reply: {tool_calls: [{name: get_weather, args: {city: Paris}}]}
  - tool_results: {get_weather: "Station 7\n18 °C"}
    as_parts: lines
    reply: {text: It is 18 °C.}
