"""Builds an adapter and calls it by a call path, as an application would. The harness's only LangChain code."""
