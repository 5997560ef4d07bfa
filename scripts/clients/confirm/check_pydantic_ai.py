"""The most common failures of Pydantic AI, with no code of the harness."""

import json

from anthropic import AsyncAnthropic
from fake import (
    OPTIONS,
    answer,
    chat,
    chat_call,
    confirm,
    message,
    output_text,
    raised,
    reasoning,
    requests,
    response,
    tool_use,
)
from openai import AsyncOpenAI
from pydantic_ai import Agent, UsageLimits
from pydantic_ai.models.anthropic import AnthropicModel
from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
from pydantic_ai.providers.anthropic import AnthropicProvider
from pydantic_ai.providers.openai import OpenAIProvider

provider = OpenAIProvider(openai_client=AsyncOpenAI(**OPTIONS))
CHAT, RESPONSES = OpenAIChatModel("m", provider=provider), OpenAIResponsesModel("m", provider=provider)
MESSAGES = AnthropicModel("m", provider=AnthropicProvider(anthropic_client=AsyncAnthropic(**OPTIONS)))
deleted = []


def delete(path: str = "everything"):
    deleted.append(path)


def run(model, history=None):
    limits = UsageLimits(request_limit=1)
    return Agent(model, tools=[delete]).run_sync("Go on.", message_history=history, usage_limits=limits)


answer(response(reasoning("I think."), output_text("Paris.")))
run(RESPONSES, run(RESPONSES).all_messages())
in_tags = "<think>" in json.dumps(requests[-1]["input"])
confirm("The text of an assistant message was changed.", "an unknown model's reasoning goes back as text", in_tags)

answer(chat("length", tool_calls=[chat_call("")]))
raised(lambda: run(CHAT))
answer(message(tool_use(), stop="max_tokens"))
raised(lambda: run(MESSAGES))
confirm("Cut or broken arguments became a runnable call.", f"it deleted {deleted}", deleted == ["everything"] * 2)

answer(chat(content="Paris.", reasoning_details=[{"type": "reasoning.text", "text": "I think."}]))
confirm("The reasoning was lost.", "in reasoning_details", not run(CHAT).response.thinking)

reply = chat(content="Let me look.")
reply["choices"].append(chat("tool_calls", tool_calls=[chat_call("{}")])["choices"][0] | {"index": 1})
answer(reply)
confirm("Tool calls were lost or merged.", "one in the second choice", run(CHAT).output == "Let me look.")

answer(message({"type": "thinking", "thinking": "I think.", "signature": ""}, {"type": "text", "text": "Paris."}))
run(MESSAGES, run(MESSAGES).all_messages())
as_user = any(each["role"] == "user" and "I think." in json.dumps(each) for each in requests[-1]["messages"])
confirm("Messages were dropped, added or reordered.", "unsigned thinking goes back as the user's words", as_user)
