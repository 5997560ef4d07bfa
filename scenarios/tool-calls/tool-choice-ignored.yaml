title: A call arrives although tool_choice is none
source: ollama/ollama openai/openai.go
providers: [generic, ollama]
breaks: [wire.tool-choice]
judges: provider
tools: [get_weather]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    tool_choice: none
    reply:
      tool_calls: [{name: get_weather, args: {city: Paris}}]
