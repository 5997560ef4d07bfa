title: Where thinking works only in a stream, an unstreamed call streams and collects
faults: [thinking-needs-stream]
source: https://github.com/langchain4j/langchain4j/issues/3974
providers: [dashscope-stream-only]
simulated_only: true
thinking: true
needs: [thinking]
turns:
  - user: What is the capital of France?
    reply: {reasoning: "France → Paris.\n", text: Paris.}
