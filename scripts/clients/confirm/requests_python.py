"""What Python clients lose of a request, with no code of the harness."""

import json
import os

from fake import OPTIONS, QUESTION, URL, answer, chat, confirm, message, output_text, requests, response

os.environ |= {"LITELLM_LOCAL_MODEL_COST_MAP": "True", "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True"}

import agents
import litellm
import openai
import pydantic_ai
from langchain_anthropic import ChatAnthropic
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langchain_core.tools import StructuredTool
from langchain_openai import ChatOpenAI
from pydantic import BaseModel
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider

litellm.suppress_debug_info = litellm.disable_hf_tokenizer_download = True
pydantic_ai.BANNER_ENABLED = False
MARK, PDF, WAV = {"cache_control": {"type": "ephemeral"}}, "JVBERi0xLjQK", "UklGRigAAABXQVZF"
DROPPED, FILE_LOST = "A cache mark was dropped.", "Documents or audio were dropped."
TOOL_CHANGED, COUNTS_LOST = "A tool's definition was dropped or changed.", "Cache counts were lost."
CLOSED = {"type": "object", "properties": {"a": {"type": "string"}}, "required": ["a"], "additionalProperties": False}
STRICT = {"type": "function", "function": {"name": "f", "description": "F", "parameters": CLOSED, "strict": True}}
COUNTED = chat(content="Hi.") | {
    "usage": {"prompt_tokens": 4000, "completion_tokens": 2, "total_tokens": 4002, "cache_read_input_tokens": 3000}
}


def lacks(text):
    return text not in json.dumps(requests[-1])


class Section(BaseModel):
    heading: str
    sections: list["Section"] = []


class Outline(BaseModel):
    root: Section


OUTLINE = StructuredTool(name="save", description="Save", args_schema=Outline.model_json_schema())


def cuts_recursion(model):
    model.bind_tools([OUTLINE]).invoke("Go on.")
    return lacks("$ref") and json.dumps(requests[-1]).count('"heading": {') == 1


answer(COUNTED)
model = ChatOpenAI(model="m", **OPTIONS)
called = AIMessage("", tool_calls=[{"id": "a", "name": "f", "args": {}}])
reply = model.invoke([*QUESTION, called, ToolMessage([{"type": "text", "text": "Done.", **MARK}], tool_call_id="a")])
confirm(DROPPED, "ChatOpenAI, on a tool's result", lacks("cache_control"))
confirm(COUNTS_LOST, "ChatOpenAI", "3000" not in str(reply.usage_metadata))
file = {"type": "file", "base64": PDF, "mime_type": "application/pdf", "extras": {"filename": "a.pdf"}}
model.invoke([HumanMessage([file | MARK])])
confirm(DROPPED, "ChatOpenAI, on a document", lacks("cache_control"))
confirm(TOOL_CHANGED, "ChatOpenAI cuts a recursive schema", cuts_recursion(model))

client = openai.AsyncOpenAI(**OPTIONS)
run = pydantic_ai.Agent(OpenAIChatModel("m", provider=OpenAIProvider(openai_client=client)))
headers = {"type": "object", "patternProperties": {"^x-": {"type": "string"}}}
tool = pydantic_ai.ToolDefinition(name="f", parameters_json_schema={"type": "object", "properties": {"h": headers}})
result = run.run_sync("Go on.", toolsets=[pydantic_ai.ExternalToolset([tool])])
sent = requests[-1]["tools"][0]["function"]["parameters"]["properties"]["h"]
confirm(TOOL_CHANGED, "Pydantic AI closes an open map", sent.get("additionalProperties") is False)
confirm(COUNTS_LOST, "Pydantic AI", result.all_messages()[-1].usage.cache_read_tokens == 0)

agent = agents.Agent("a", model=agents.OpenAIChatCompletionsModel("m", openai.AsyncOpenAI(**OPTIONS)))
output = [
    {"type": "input_text", "text": "Here."},
    {"type": "input_file", "file_data": f"data:application/pdf;base64,{PDF}"},
]
items = [
    *QUESTION,
    {"type": "function_call", "call_id": "a", "name": "f", "arguments": "{}"},
    {"type": "function_call_output", "call_id": "a", "output": output},
]
result = agents.Runner.run_sync(agent, items, run_config=agents.RunConfig(tracing_disabled=True))
confirm(FILE_LOST, "the Agents SDK, in a tool's result", lacks(PDF))
confirm(COUNTS_LOST, "the Agents SDK", result.context_wrapper.usage.input_tokens_details.cached_tokens == 0)


def complete(route, messages=QUESTION, **options):
    litellm.completion(f"{route}/m", messages, api_base=URL, api_key="made-up", max_retries=0, **options)


answer(message({"type": "text", "text": "Hi."}))
model = ChatAnthropic(model="m", **OPTIONS)
model.invoke([HumanMessage([{"type": "image_url", "image_url": {"url": "data:image/gif;base64,R0lGODlh"}, **MARK}])])
confirm(DROPPED, "ChatAnthropic, on an image", lacks("cache_control"))
model.bind_tools([STRICT]).invoke("Go on.")
confirm(TOOL_CHANGED, "ChatAnthropic drops `strict`", lacks("strict"))
confirm(TOOL_CHANGED, "ChatAnthropic cuts a recursive schema", cuts_recursion(model))
complete("anthropic", tools=[STRICT])
confirm(TOOL_CHANGED, "LiteLLM drops `strict` in Messages", lacks("strict") and not lacks("input_schema"))
audio = [{"type": "text", "text": "Listen."}, {"type": "input_audio", "input_audio": {"data": WAV, "format": "wav"}}]
complete("anthropic", [{"role": "user", "content": audio}])
confirm(FILE_LOST, "LiteLLM drops audio in Messages", lacks(WAV) and not lacks("Listen."))

answer(response(output_text("Hi.")))
heard = [{"type": "text", "text": "Hear."}, {"type": "audio", "base64": WAV, "mime_type": "audio/wav"}]
ChatOpenAI(model="m", use_responses_api=True, **OPTIONS).invoke([HumanMessage(heard)])
confirm(FILE_LOST, "ChatOpenAI drops audio in Responses", lacks(WAV) and not lacks("Hear."))
parts = [
    {"type": "text", "text": "Guide.", "prompt_cache_breakpoint": {"mode": "explicit"}},
    {"type": "text", "text": "Now."},
]
complete("openai/responses", [{"role": "system", "content": parts}, *QUESTION])
confirm(DROPPED, "LiteLLM, in a system message of Responses", lacks("breakpoint") and not lacks("Guide."))
