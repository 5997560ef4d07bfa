title: Two calls in one reply, each answered under its own id
tools: [get_weather, get_time]
turns:
  - user: What is the weather in Paris, and what time is it in Lima? Use the get_weather and get_time tools at once.
    reply:
      tool_calls:
        - {name: get_weather, args: {city: Paris}}
        - {name: get_time, args: {city: Lima}}
    expect: {tool_calls: [{name: get_weather}, {name: get_time}]}
  - tool_results: {get_weather: {temp_c: 18}, get_time: {time: "07:30"}}
    reply: {text: "It is 18 °C in Paris, and 07:30 in Lima."}
