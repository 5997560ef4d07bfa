title: The model spoils a call, and only the finish reason of an empty reply says so
source: https://github.com/langchain-ai/langgraph/issues/6574
protocols: [gemini]
known_of: [gemini]
breaks: [wire.failed-finish]
tools: [get_weather]
turns:
  - user: What is the weather in Paris?
    frames:
      - finishReason: MALFORMED_FUNCTION_CALL
        usage: &usage {promptTokenCount: 11, totalTokenCount: 11}
    body:
      candidates:
        - finishReason: MALFORMED_FUNCTION_CALL
          content:
            role: model
      usageMetadata: *usage
    reply: {finish_reason: MALFORMED_FUNCTION_CALL}
    raises: may
