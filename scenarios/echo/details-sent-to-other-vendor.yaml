title: reasoning_details from OpenRouter are reshaped for the next provider
faults: [details-sent-to-other-vendor]
source: https://github.com/iOfficeAI/gemini-cli-pro/pull/33
providers: [minimax, deepseek, mistral, openai]
simulated_only: true
tools: [get_weather]
history:
  - user: What is the weather in Paris? Use the get_weather tool.
  - assistant:
      reasoning: I need the tool.
      tool_calls: [{id: call0Ab12, name: get_weather, args: {city: Paris}}]
    saved_as: reasoning_details
turns:
  - tool_results: {get_weather: {temp_c: 18}}
    reply: {text: It is 18 °C.}
