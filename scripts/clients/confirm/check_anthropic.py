"""The most common failures of Anthropic's SDK, with no code of the harness."""

from anthropic import Anthropic
from fake import OPTIONS, QUESTION, answer, confirm, message_stream, raised

messages, asked = Anthropic(**OPTIONS).messages, {"model": "m", "messages": QUESTION, "max_tokens": 9}
TEXT, DELTA = {"type": "text", "text": ""}, {"type": "text_delta", "text": "Paris."}


def streamed():
    with messages.stream(**asked) as stream:
        return "".join(stream.text_stream), stream.get_final_message().content[0].text


answer({"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}})
error = raised(lambda: messages.create(**asked))
confirm("A failed request came back as a message.", "an error with status 200 raises nothing", error is None)

answer(message_stream(TEXT, DELTA, None))
confirm("A cut stream was taken for a whole reply.", "it raises nothing", raised(streamed) is None)

answer(message_stream(TEXT | {"text": "It is "}, DELTA, "end_turn"))
texts = streamed()
confirm("The text deltas do not add up to the final message.", texts, texts == ("Paris.", "It is Paris."))
