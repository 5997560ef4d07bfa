"""The most common failures of OpenAI's Agents SDK, with no code of the harness."""

import json

from agents import Agent, OpenAIChatCompletionsModel, OpenAIResponsesModel, Runner, function_tool, set_tracing_disabled
from fake import OPTIONS, QUESTION, answer, chat, chat_call, confirm, output_text, raised, response
from openai import AsyncOpenAI

set_tracing_disabled(True)
client, deleted = AsyncOpenAI(**OPTIONS), []


@function_tool(strict_mode=False)
def delete(path: str = "everything"):
    deleted.append(path)


def run(model=OpenAIChatCompletionsModel):
    agent = Agent(name="a", model=model("m", client), tools=[delete], tool_use_behavior="stop_on_first_tool")
    return Runner.run_sync(agent, QUESTION)


answer(response(output_text("It is"), status="incomplete", incomplete_details={"reason": "max_output_tokens"}))
name = type(raised(lambda: run(OpenAIResponsesModel))).__name__
confirm(
    "The adapter raised ModelBehaviorError on a readable reply.", "it reached the cap", name == "ModelBehaviorError"
)

reply = chat(content="Let me look.")
reply["choices"].append(chat("tool_calls", tool_calls=[chat_call("{}")])["choices"][0] | {"index": 1})
answer(reply)
confirm("Tool calls were lost or merged.", "one in the second choice", run().final_output == "Let me look.")

answer(chat(content="Paris.", reasoning_details=[{"type": "reasoning.text", "text": "I think."}]))
confirm("The reasoning was lost.", "in reasoning_details", "I think." not in json.dumps(run().to_input_list()))

answer(chat("tool_calls", tool_calls=[chat_call(None)]))
name = type(raised(run)).__name__
confirm("The adapter raised ValidationError on a readable reply.", "null arguments", name == "ValidationError")

answer(chat("length", tool_calls=[chat_call("")]))
raised(run)
confirm("Cut or broken arguments became a runnable call.", f"it deleted {deleted}", deleted == ["everything"])
