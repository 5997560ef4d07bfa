"""The worst and most common failures of ChatBedrockConverse, with no code of the harness."""

from fake import answer, confirm, requests
from fake_bedrock import CONNECTION, MODEL, START, delta, reply, stream
from langchain_aws import ChatBedrockConverse
from langchain_core.messages import HumanMessage

TOOL = {"name": "pay", "description": "Pays.", "parameters": {"type": "object", "properties": {}}}
model = ChatBedrockConverse(model=MODEL, **CONNECTION).bind_tools([TOOL])
CALL = {"toolUseId": "a", "name": "pay"}


def streamed():
    first, *rest = model.stream("Go on.")
    return first + rest


opening = {"contentBlockStart": {"contentBlockIndex": 0, "start": {"toolUse": CALL}}}
answer(stream(START, opening, delta(toolUse={"input": '{"amount": 12'}), {"messageStop": {"stopReason": "max_tokens"}}))
runnable = [call["args"] for call in streamed().tool_calls]
confirm("Cut or broken arguments became a runnable call.", runnable, runnable == [{"amount": 12}])

answer(reply({"text": "Read."}))
file = {"type": "file", "base64": "JVBERi0=", "mime_type": "application/pdf", "extras": {"filename": "lease.pdf"}}
model.invoke([HumanMessage([{"type": "text", "text": "Read this."}, file])])
name = requests[-1]["messages"][0]["content"][1]["document"]["name"]
confirm("A document's name has a character that is refused.", name, "." in name)

answer(reply({"text": "I will pay."}, {"toolUse": CALL | {"input": {"amount": 12}}}, stop="tool_use"))
model.invoke(["Go on.", model.invoke("Go on.").model_copy(update={"tool_calls": []}), "Do not pay."])
sent = [kind for block in requests[-1]["messages"][1]["content"] for kind in block]
for failure in (
    "Tool calls were dropped from the history or added.",
    "Text that must stay out was sent to the provider.",
):
    confirm(failure, "a call that middleware removed is sent all the same", "toolUse" in sent)

answer(reply(stop="malformed_model_output"))
message = model.invoke("Go on.")
confirm("A reply that failed came back as an answer.", repr(message.content), not message.invalid_tool_calls)
