title: MiniMax, with reasoning_split set in the request
extends: minimax
reasoning:
  field: reasoning_content
  mirror: reasoning_details
  think_tags: true
  source: anomalyco/opencode packages/ai/test/fixtures/recordings/minimax-chat/m3-continues-a-tool-loop-with-default-thinking.json
  date: 2026-09-07
  strength: recorded
echo:
  level: must
  field: reasoning_details
  also: [reasoning_content]
  messages: with_tools
  source: https://platform.minimax.io/docs/api-reference/text-openai-api
  date: 2026-09-23
  strength: documented
