"""A sound agent on `create_agent`, with LangChain's own retries and summaries."""

from langchain.agents import create_agent
from langchain.agents.middleware import ModelRetryMiddleware, SummarizationMiddleware, wrap_model_call
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver

from conformance import adapters

ADAPTERS = {"chat": "ChatCompletionsAdapter", "messages": "MessagesAdapter", "responses": "ResponsesAdapter"}
UNFINISHED = {"length", "max_tokens", "max_output_tokens", "content_filter", "refusal", "incomplete"}


@tool
def save_note(title: str, text: str) -> str:
    """Saves a note."""
    return f"Saved {title}: {len(text)} characters."


@wrap_model_call
def whole_replies(request, handler):
    response = handler(request)
    reply = response.result[0]
    endings = {reply.response_metadata.get(key) for key in ("finish_reason", "stop_reason", "status")}
    if endings & UNFINISHED or reply.invalid_tool_calls or not (reply.text or reply.tool_calls):
        raise ValueError("the model's reply is unfinished")
    return response


def chat_model(model, base_url, api_key, provider, protocol, **more):
    adapter = getattr(adapters, ADAPTERS[protocol])  # imports only the one that is used
    return adapter(provider=provider, model=model, base_url=base_url, api_key=api_key, **more)


def agent_on(llm, retry, **more):
    middleware = [SummarizationMiddleware(llm, trigger=("messages", 30), keep=("messages", 9)), retry, whole_replies]
    options = {"system_prompt": "You keep the user's notes.", "checkpointer": InMemorySaver(), **more}
    return create_agent(llm, [save_note], middleware=middleware, **options)


def make(model, base_url, api_key, provider, protocol):
    """With every default delay."""
    return agent_on(chat_model(model, base_url, api_key, provider, protocol), ModelRetryMiddleware())


def make_impatient(model, base_url, api_key, provider, protocol, **more):
    llm = chat_model(model, base_url, api_key, provider, protocol, max_retries=0)
    return agent_on(llm, ModelRetryMiddleware(initial_delay=0), **more)
