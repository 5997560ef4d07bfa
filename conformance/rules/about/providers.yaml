request.well-formed:
  title: The request has the shape that the protocol defines.
  level: must
  harm: breaks
  capability: errors
  reason: A server that validates its input refuses the request, and one that does not may drop the message.
  remedy: Send the field that the finding names, with the type that it names.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

request.tool-pairing:
  title: Each tool call is followed by its result, and each result follows its call.
  level: must
  harm: breaks
  capability: tools
  reason: >-
    Strict servers refuse the request. The gap stays in the history, so they refuse every later request of that
    conversation too.
  remedy: >-
    Give a call that did not run a result that says so. When you trim a history, drop a call and its results together.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_tool_message_param.py

request.invalid-arguments:
  title: Arguments that are not JSON do not go back to a provider that parses them.
  level: must
  harm: breaks
  capability: tools
  reason: The provider refuses the request, and every later one that holds the same call.
  remedy: Send `{}` as the arguments of a call that was cut short, and say what went wrong in its result.
  source: The provider's file, under `refuses`, which cites its own source.

request.empty-message:
  title: An empty assistant message does not go to a provider that refuses one.
  level: must
  harm: breaks
  capability: errors
  reason: One empty reply in the history makes every later request fail.
  remedy: Leave out an assistant message that has no text, no reasoning and no calls.
  source: The provider's file, under `refuses`, which cites its own source.

request.refused-field:
  title: The request has no field that this provider or model refuses.
  level: must
  harm: breaks
  capability: errors
  reason: The whole request is refused, though another provider or model would take it.
  remedy: Leave the field out, or use the provider's own name for it. See `refuses` and `overrides` in its file.
  edge_cases: >-
    Any other top-level field that an adapter adds is listed as not judged, since its user may have configured it.
    Where a real provider accepted what its file says it refuses, the finding only warns.
  source: The provider's own error, or its file, under `refuses` or `parameters`, which cites its own source.
