"""Finds what LangChain adapters and OpenAI-compatible providers lose or corrupt, and whose fault it is."""
