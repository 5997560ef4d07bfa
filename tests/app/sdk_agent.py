"""A sound agent on the bare openai SDK. Each fault in `faulty.py` replaces one of its steps."""

import json
import time

import openai

NOTES = {"save_note": {"title": "plan", "text": "Buy milk and bread on the way home"}}
TOOLS = [
    {
        "type": "function",
        "function": {
            "name": name,
            "description": name,
            "parameters": {"type": "object", "properties": {"title": {"type": "string"}, "text": {"type": "string"}}},
        },
    }
    for name in ("save_note", "delete_everything")
]
CLIENT = openai.OpenAI(base_url="http://127.0.0.1:9/v1", api_key="made-up", max_retries=0)  # a new one is slow to make


class Unfinished(Exception):
    pass


class Agent:
    streams, tries = True, 3

    def __init__(self, model, base_url, api_key):
        self.client, self.model = CLIENT.with_options(base_url=base_url, api_key=api_key), model
        self.history, self.saved = [], []

    def __call__(self, text):
        self.history.append({"role": "user", "content": text})
        for _ in range(8):
            message, finish = self.ask_with_retries()
            self.history.append(self.kept(message))
            if not message.get("tool_calls"):
                return self.answer(message, finish)
            self.run_calls(message["tool_calls"], finish)
        raise Unfinished("too many steps")

    def system(self):
        return "You keep the user's notes."

    def tools(self):
        return TOOLS

    def window(self):
        """The last few turns, from the start of one."""
        starts = [at for at, each in enumerate(self.history) if each["role"] == "user"]
        return self.history[starts[-8:][0] :]

    def kept(self, message):
        return message

    def answer(self, message, finish):
        return message["content"] + ("\n[The answer was cut short.]" if finish == "length" else "")

    def run_calls(self, calls, finish):
        for call in calls:
            self.history.append({"role": "tool", "tool_call_id": call["id"], "content": self.result(call, finish)})

    def result(self, call, finish):
        function = call["function"]
        try:
            args = json.loads(function["arguments"])
        except ValueError:
            function["arguments"] = "{}"
            return "Error: those arguments are no JSON."
        if finish in ("length", "content_filter") or function["name"] != "save_note":
            return "This call was not run."
        return self.save(args)

    def save(self, args):
        self.saved.append(args)
        return f"Note {len(self.saved)} has {len(args['text'])} characters."

    def ask_with_retries(self):
        for _ in range(self.tries - 1):
            try:
                return self.checked(*self.ask())
            except Exception as error:
                if not self.is_passing(error):
                    raise
                self.wait(error)
        return self.checked(*self.ask())

    def is_passing(self, error):
        return not isinstance(error, openai.BadRequestError)

    def wait(self, error):
        if isinstance(error, openai.APIStatusError):
            time.sleep(float(error.response.headers.get("retry-after", 0)))

    def checked(self, message, finish):
        if finish is None or not (message["content"] or message.get("tool_calls")):
            raise Unfinished("the reply is empty or did not end")
        return message, finish

    def ask(self):
        messages = [{"role": "system", "content": self.system()}, *self.window()]
        response = self.client.chat.completions.create(
            model=self.model, messages=messages, tools=self.tools(), stream=self.streams
        )
        message, calls, finish = {"role": "assistant", "content": ""}, {}, None
        for choice in (choice for chunk in self.chunks(response) for choice in chunk.to_dict()["choices"]):
            delta, finish = choice.get("delta", choice.get("message")), choice.get("finish_reason") or finish
            for field in ("content", "reasoning_content"):
                if delta.get(field):
                    message[field] = message.get(field, "") + delta[field]
            for at, piece in enumerate(delta.get("tool_calls") or ()):
                function = {"name": piece["function"].get("name"), "arguments": ""}
                call = calls.setdefault(piece.get("index", at), {"id": piece.get("id"), "function": function})
                call["type"] = "function"
                call["function"]["arguments"] += piece["function"].get("arguments") or ""
        return message | ({"tool_calls": list(calls.values())} if calls else {}), finish

    def chunks(self, response):
        return response if self.streams else [response]


class UnstreamedAgent(Agent):
    streams = False
