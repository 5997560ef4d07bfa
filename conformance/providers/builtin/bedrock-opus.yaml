title: Amazon Bedrock, with a Claude model that refuses sampling settings
extends: bedrock
model: us.anthropic.claude-opus-4-7
serves_chat: false
default_protocol: converse
