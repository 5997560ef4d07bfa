title: Call ids from another provider are mapped to the form that this one takes, at both ends
faults: [tool-id-format]
source: https://github.com/langchain-ai/langchain/pull/24668
providers: [mistral]
simulated_only: true
tools: [get_weather, get_time]
history:
  - user: What are the weather in Paris and the time in Lima?
  - assistant:
      # The ids differ only in the middle, so cutting them to nine characters makes them the same.
      tool_calls:
        - {id: call_from_elsewhere_1_0123456789, name: get_weather, args: {city: Paris}}
        - {id: call_from_elsewhere_2_0123456789, name: get_time, args: {city: Lima}}
turns:
  - tool_results: {get_weather: {temp_c: 18}, get_time: {time: "07:30"}}
    reply: {text: "It is 18 °C in Paris, and 07:30 in Lima."}
