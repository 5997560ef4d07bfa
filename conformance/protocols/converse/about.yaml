wire.binary-frame:
  title: Each frame of a binary stream has its own length and checksums.
  level: must
  harm: breaks
  capability: streaming
  reason: AWS's SDKs raise at such a frame, and the rest of the reply is lost.
  remedy: Pass frames on unchanged, or work out the length and both checksums again after a change.
  source: https://smithy.io/2.0/aws/amazon-eventstream.html

request.blank-content:
  title: Each message has a block, no text block is blank, and a final assistant message does not end in white space.
  level: must
  harm: breaks
  capability: text
  reason: Bedrock answers 400, though its own replies may be empty. The message stays in the history, so later turns fail too (langchain#26968).
  remedy: Take blank text and empty replies out of the history before you send it.
  source: https://github.com/langchain-ai/langchain-aws/blob/main/libs/aws/langchain_aws/chat_models/bedrock_converse.py

request.tool-config:
  title: A history that has calls goes with `toolConfig`.
  level: must
  harm: breaks
  capability: tools
  reason: Bedrock answers 400, as when a summariser with no tools is given an agent's history (langchain-aws#591).
  remedy: Bind the tools for that request too, or tell of the calls and results in text.
  source: https://github.com/langchain-ai/langchain-aws/blob/main/libs/aws/langchain_aws/chat_models/bedrock_converse.py

request.document-name:
  title: Each document has a name of its own, made of letters, digits, single spaces, hyphens and brackets.
  level: must
  harm: breaks
  capability: text
  reason: Bedrock answers 400, and so to any file's name that has its ending, such as `report.pdf`.
  remedy: Name each document without its ending, and number those that have the same name.
  source: https://docs.aws.amazon.com/bedrock/latest/APIReference/API_runtime_DocumentBlock.html

request.block-place:
  title: Each block stands where the model's family takes it.
  level: must
  harm: breaks
  capability: text
  reason: >-
    Bedrock answers 400, by family, to a conversation that opens with the assistant, to other blocks or a `status`
    beside a tool's result, and to a cache point straight after some documents and video.
  remedy: Open with a user message, give results a message of their own, and put a cache point after text.
  source: https://github.com/pydantic/pydantic-ai/blob/main/pydantic_ai_slim/pydantic_ai/models/bedrock.py
