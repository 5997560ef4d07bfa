"""The adapter for Chat Completions, and the smaller classes for vLLM and DeepSeek."""
