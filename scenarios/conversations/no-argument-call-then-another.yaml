title: A call with no arguments does not hide the call after it
faults: [no-arg-call-hides-next]
source: https://github.com/sgl-project/sglang/pull/37921
tools: [get_date, get_weather]
turns:
  - user: What is the date today, and what is the weather in Paris? Use the get_date and get_weather tools at once.
    reply:
      tool_calls:
        - {name: get_date}
        - {name: get_weather, args: {city: Paris}}
    expect: {tool_calls: [{name: get_date, args: {}}, {name: get_weather}]}
