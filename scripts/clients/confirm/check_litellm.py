"""The most common failures of LiteLLM, with no code of the harness."""

import os

from fake import QUESTION, URL, answer, chat, chat_stream, confirm, output_text, raised, reasoning, requests, response

os.environ |= {"LITELLM_LOCAL_MODEL_COST_MAP": "True", "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True"}

import litellm

litellm.suppress_debug_info = litellm.disable_hf_tokenizer_download = True
RESPONSES = "openai/responses"


def complete(route="openai", messages=QUESTION, **options):
    return litellm.completion(f"{route}/m", messages, api_base=URL, api_key="made-up", max_retries=0, **options)


def reasoning_of(route):
    return getattr(complete(route).choices[0].message, "reasoning_content", None)


answer(response(reasoning("I think."), output_text("Paris.")))
complete(RESPONSES, [*QUESTION, complete(RESPONSES).choices[0].message, *QUESTION])
ids = [item.get("id") for item in requests[-1]["input"][1:3]]
unpaired = ids == ["rs_a", None] and requests[-1].get("store") is not False
confirm("Reasoning went back without the item that followed it.", f"the two stored items have the ids {ids}", unpaired)

answer(chat_stream({"content": "Paris."}, finish=None) + "data: [DONE]\n\n")
name = type(raised(lambda: list(complete(stream=True)))).__name__
failure = "The adapter raised MidStreamFallbackError on a readable reply."
confirm(failure, "it ends in [DONE], with no finish reason", name == "MidStreamFallbackError")

answer(chat("network_error", content="It is"))
reason = complete().choices[0].finish_reason
confirm("The finish reason was changed.", f"network_error becomes {reason}", reason == "stop")

answer(response(reasoning(raw="I think."), output_text("Paris.")))
confirm("The reasoning was lost.", "raw reasoning in Responses", not reasoning_of(RESPONSES))

answer(response(reasoning("Easy.", raw="I think."), output_text("Paris.")))
confirm("The reasoning was changed.", "its summary takes its place", reasoning_of(RESPONSES) == "Easy.")
