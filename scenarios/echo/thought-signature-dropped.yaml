title: A thought signature goes back on the call that carried it
faults: [thought-signature-dropped]
source: https://discuss.ai.google.dev/t/openai-api-compatibility-broken-due-to-thought-signature-on-gemini-3-pro-preview/109823
providers: [generic, gemini]
tools: [get_weather, get_time]
turns:
  - user: What are the weather and the time in Paris?
    frames:
      - tool_calls:
          - index: 0
            id: call_a
            type: function
            function: {name: get_weather, arguments: '{"city":"Paris"}'}
            extra_content: {google: {thought_signature: c2lnbmVk}}
      - tool_calls:
          - {index: 1, id: call_b, type: function, function: {name: get_time, arguments: '{"city":"Paris"}'}}
    reply:
      tool_calls:
        - {id: call_a, name: get_weather, args: {city: Paris}}
        - {id: call_b, name: get_time, args: {city: Paris}}
  - tool_results: {get_weather: {temp_c: 18}, get_time: {time: "14:30"}}
    reply: {text: "It is 18 °C at 14:30."}
