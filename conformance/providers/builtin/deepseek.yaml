title: DeepSeek
endpoint:
  url: https://api.deepseek.com
  key_variable: DEEPSEEK_API_KEY
reasoning:
  field: reasoning_content
thinking:
  enable: {thinking: {type: enabled}}
  disable: {thinking: {type: disabled}}
  default: true
echo:
  level: must
  field: reasoning_content
  messages: with_tools
  empty: true
  missing: {message: Thinking mode needs the reasoning_content of earlier assistant messages.}
usage: {placement: finish, on_request: false}
token_limit: {field: max_tokens, other_ignored: true}
