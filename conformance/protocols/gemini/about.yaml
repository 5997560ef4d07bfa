wire.candidates:
  title: A successful Gemini response holds a candidate, or says why the prompt was blocked.
  level: must
  harm: breaks
  capability: text
  reason: There is no reply to read. The server may have answered in another API's format.
  remedy: Answer with `candidates` or `promptFeedback.blockReason`, or with an error status.
  source: https://ai.google.dev/api/generate-content#generatecontentresponse

wire.failed-finish:
  title: A reply does not end in a finish reason that stands for a failure.
  level: should
  harm: loses
  capability: errors
  reason: The status is 200, so no client retries, and an agent ends as if it had answered (langchain-ai/langgraph#6574).
  remedy: Check the finish reason of each reply, and ask again. Simpler schemas make a malformed call rarer.
  source: https://ai.google.dev/api/generate-content#FinishReason

message.failed-finish:
  title: A reply that failed under status 200, or a blocked prompt, does not come back as an ordinary answer.
  level: must
  harm: loses
  capability: errors
  reason: An agent takes a message with no call for the final answer, and ends as a success (langchain-ai/langgraph#6574).
  remedy: >-
    Raise, or give an invalid call. With the stock class, check `finish_reason` and `prompt_feedback` in
    `response_metadata` after each call, as in a `wrap_model_call` middleware, and raise there.
  source: https://ai.google.dev/api/generate-content#FinishReason

request.call-id:
  title: Where a call came with an id, that id goes back on the call and on its result.
  level: should
  harm: loses
  capability: tools
  reason: Without it, results are paired by name and order, so two calls to one tool can get each other's results.
  remedy: Send `id` in `functionCall` and `functionResponse`. If your client drops it, keep results in the calls' order.
  source: https://ai.google.dev/api/caching#FunctionResponse

request.turn-order:
  title: The history starts and ends with turns that the model takes there.
  level: must
  harm: breaks
  capability: text
  reason: >-
    The provider answers 400 to a history that opens with a call, as trimming and summarising can leave one. Some models
    also refuse a history that ends with their own turn (langchain-ai/langchainjs#9272).
  remedy: Trim up to a user's message, as `trim_messages(start_on="human")` does, and end on a user's turn or a result.
  source: https://ai.google.dev/gemini-api/docs/function-calling
