"""The most common failures of OpenAI's SDK, with no code of the harness."""

from fake import OPTIONS, QUESTION, answer, chat_call, chat_stream, confirm, output_text, raised, response, stream
from openai import OpenAI

client = OpenAI(**OPTIONS)


def streamed():
    with client.chat.completions.stream(model="m", messages=QUESTION) as events:
        return events.get_final_completion().choices[0].message


capped = response(output_text("It is"), status="incomplete", incomplete_details={"reason": "max_output_tokens"})
answer(
    stream({"type": "response.created", "response": response()}, {"type": "response.incomplete", "response": capped})
)
with client.responses.stream(model="m", input="Go on.") as events:
    error = raised(events.get_final_response)
confirm("The adapter raised RuntimeError on a readable reply.", "it reached the cap", isinstance(error, RuntimeError))

answer({"error": {"message": "Too many requests."}})
error = raised(lambda: client.chat.completions.create(model="m", messages=QUESTION))
confirm("A failed request came back as a message.", "an error with status 200 raises nothing", error is None)

answer(chat_stream({"tool_calls": [chat_call("{")]}, {"tool_calls": [chat_call("}")]}, finish="tool_calls"))
name = streamed().tool_calls[0].function.name
confirm("A tool call's id or name was changed.", f"a repeated name becomes {name}", name == "deletedelete")

answer(chat_stream({"content": "It is"}, finish=None))
confirm("A cut stream was taken for a whole reply.", "it raises nothing", streamed().content == "It is")
