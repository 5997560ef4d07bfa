title: Amazon Bedrock, with Nova 2, whose reasoning is unsigned
extends: bedrock
model: us.amazon.nova-2-lite-v1:0
serves_chat: false
default_protocol: converse
