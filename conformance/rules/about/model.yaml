model.tool-arguments-json:
  title: The model writes arguments that are a JSON object.
  level: should
  harm: cosmetic
  capability: tools
  reason: The specification warns that it may not, unless the tool is strict. The call then tests nothing.
  remedy: Make the tool `strict`, or try `--repeats` or a stronger model.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_message_function_tool_call.py

model.tool-calls:
  title: The model makes the calls that the scenario needs.
  level: should
  harm: cosmetic
  capability: tools
  reason: Without them the tool path was not tested. A model is free not to call a tool.
  remedy: Try `--repeats`, a larger `--max-tokens` or a stronger model.
  source: The scenario's `expect`.

model.tool-arguments:
  title: The model gives the arguments that the scenario needs.
  level: should
  harm: cosmetic
  capability: tools
  reason: Without them the shape that the scenario is about was not tested.
  remedy: Try `--repeats` or a stronger model.
  source: The scenario's `expect`.

model.text:
  title: The answer holds what the scenario looks for.
  level: should
  harm: cosmetic
  capability: text
  reason: Without it nothing shows that the conversation reached the model.
  remedy: Try `--repeats`, a larger `--max-tokens` or a stronger model.
  source: The scenario's `expect`.

model.reasoning:
  title: The model reasons where the scenario is about reasoning.
  level: should
  harm: cosmetic
  capability: reasoning
  reason: Absent reasoning is normal, and leaves nothing to test.
  remedy: Try `--thinking`, or a model that reasons.
  source: The scenario's `expect`.

model.finish-reason:
  title: The reply ends as the scenario needs.
  level: should
  harm: cosmetic
  capability: text
  reason: A reply that stays under the cap, for instance, does not test the cap.
  remedy: Try `--repeats`.
  source: The scenario's `expect`.
