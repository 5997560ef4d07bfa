title: A history with calls goes to a model that is given no tools, as a summariser is
source: https://github.com/langchain-ai/langchain-aws/issues/591
protocols: [converse]
simulated_only: true
history:
  - user: What is the weather in Paris?
    assistant: {tool_calls: [{name: get_weather, args: {city: Paris}}]}
  - tool_results: {get_weather: Sunny}
    assistant: {text: It is sunny.}
turns:
  - user: Sum this conversation up.
    reply: {text: It is sunny in Paris.}
