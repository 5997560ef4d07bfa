"""deepagents, as its README builds it.

conformance app scripts/applications/deep_agent.py:make --provider openai --model gpt-4.1 \\
  --tool 'write_file={"file_path": "/notes.txt", "content": "one two three four"}'
"""

from deepagents import create_deep_agent
from langchain_openai import ChatOpenAI


def make(model, base_url, api_key):
    return create_deep_agent(model=ChatOpenAI(model=model, base_url=base_url, api_key=api_key))
