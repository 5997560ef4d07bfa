title: OpenAI's cache breakpoints inside the system prompt, on a question and on a result stay there, with their ttl
protocols: [chat, responses]
simulated_only: true
tools: [get_weather]
history:
  - system: "You are a travel guide.\nToday is Monday."
    as_parts: lines
    cache: {form: prompt_cache_breakpoint, ttl: 12h, part: 1}
turns:
  - user: What is the weather in Paris?
    cache: {form: prompt_cache_breakpoint}
    reply:
      tool_calls: [{name: get_weather, args: {city: Paris}}]
  - tool_results: {get_weather: 18 °C}
    cache: {form: prompt_cache_breakpoint}
    reply: {text: It is 18 °C.}
