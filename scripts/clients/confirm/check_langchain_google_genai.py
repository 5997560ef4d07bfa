"""The most common and the gravest failures of ChatGoogleGenerativeAI, with no code of the harness."""

import json

from fake import URL, answer, confirm, raised, requests
from langchain_core.messages import HumanMessage, ToolMessage
from langchain_google_genai import ChatGoogleGenerativeAI
from langgraph.graph import MessagesState, StateGraph

model = ChatGoogleGenerativeAI(
    model="gemini-3-flash-preview", base_url=URL, api_key="made-up", vertexai=False, use_interactions_api=False
)
CALL = {"functionCall": {"name": "pay", "args": {"amount": 12}}, "thoughtSignature": "c2lnbmVk"}


def reply(*parts, reason="STOP"):
    return {"candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": reason}]}


answer(reply({"text": "Done.\n"}))
schema = {"type": "object", "properties": {"amount": {"type": "integer", "minimum": 1, "maximum": 100}}}
tool = {"type": "function", "function": {"name": "pay", "description": "Pays.", "parameters": schema}}
text = model.bind_tools([tool]).invoke("Pay.").text
sent = requests[-1]["tools"][0]["functionDeclarations"][0]
confirm("A tool's definition was dropped or changed.", sent, "maximum" not in json.dumps(sent))
confirm("The text was changed.", repr(text), text == "Done.")

answer(reply(reason="MALFORMED_FUNCTION_CALL"))
message = model.invoke("Pay.")
answer(reply(CALL, reason="UNEXPECTED_TOOL_CALL"))
is_hidden = not (message.text or message.invalid_tool_calls) and model.invoke("Pay.").tool_calls
confirm("A reply that failed came back as an answer.", "an empty message, or a call to run", is_hidden)

answer(f"data: {json.dumps(reply({'text': 'It is'}, reason=None))}\r\n\r\n")
confirm(
    "A cut stream was taken for a whole reply.", "it raises nothing", raised(lambda: list(model.stream("Go."))) is None
)

counts = {"promptTokenCount": 41, "cachedContentTokenCount": 7, "candidatesTokenCount": 1, "totalTokenCount": 42}
chunks = (reply({"text": "Hi."}, reason=reason) | {"usageMetadata": counts} for reason in (None, "STOP"))
answer("".join(f"data: {json.dumps(each)}\r\n\r\n" for each in chunks))
graph = StateGraph(MessagesState).add_node("model", lambda state: {"messages": model.invoke(state["messages"])})
run = graph.set_entry_point("model").compile().stream_events({"messages": "Hello."}, version="v3")
details = run.output["messages"][-1].usage_metadata.get("input_token_details", {})
confirm(
    "Cached, reasoning or audio counts were lost or changed.", f"{details} in v3 events", not details.get("cache_read")
)

answer(reply({"text": "Paying."}, CALL))
dropped = model.invoke("Pay.").model_copy(update={"tool_calls": []})
model.invoke([HumanMessage("Pay."), dropped, HumanMessage("Never mind.")])
parts = requests[-1]["contents"][1]["parts"]
is_back = any("functionCall" in part for part in parts)
confirm("Text that must stay out was sent to the provider.", "a call that was removed goes out", is_back)

answer(reply(CALL | {"functionCall": CALL["functionCall"] | {"id": "a1"}}))
model.invoke([HumanMessage("Pay."), model.invoke("Pay."), ToolMessage("Paid.", tool_call_id="a1")])
confirm("A call's id did not go back on the call and its result.", "no id", "a1" not in json.dumps(requests[-1]))
