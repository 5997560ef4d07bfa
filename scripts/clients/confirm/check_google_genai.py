"""The one failure of Google's Gen AI SDK, with no code of the harness."""

import json

from fake import URL, answer, confirm, raised
from google import genai

client = genai.Client(api_key="made-up", vertexai=False, http_options={"base_url": URL})

answer(f"data: {json.dumps({'candidates': [{'content': {'parts': [{'text': 'It is'}]}}]})}\r\n\r\n")
error = raised(lambda: list(client.models.generate_content_stream(model="gemini-3-flash-preview", contents="Go on.")))
confirm("A cut stream was taken for a whole reply.", "it raises nothing", error is None)
