title: Cache marks on a tool, inside the system prompt, on a question and on a result stay there, with their ttl
protocols: [chat, messages, converse]
simulated_only: true
tools:
  - get_time
  - name: get_weather
    description: Get the current weather for a city
    parameters: {type: object, properties: {city: {type: string}}, required: [city]}
    cache: {ttl: 1h}
history:
  - system: "You are a travel guide.\nToday is Monday."
    as_parts: lines
    cache: {ttl: 1h, part: 1}
turns:
  - user: What is the weather in Paris?
    cache: {ttl: 1h}
    reply:
      tool_calls: [{name: get_weather, args: {city: Paris}}]
  - tool_results: {get_weather: 18 °C}
    cache: {}
    reply: {text: It is 18 °C.}
