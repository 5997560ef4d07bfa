title: Amazon Bedrock, with Llama, which takes nothing beside a tool's result
extends: bedrock
model: us.meta.llama4-maverick-17b-instruct-v1:0
serves_chat: false
default_protocol: converse
