title: StepFun
endpoint:
  url: https://api.stepfun.ai/v1
  key_variable: STEPFUN_API_KEY
  other_key_variables: [STEP_API_KEY]
  hosts: [api.stepfun.com]
  source: https://platform.stepfun.ai/docs/en/api-reference/chat/chat-completion-create
  date: 2026-12-31
  strength: documented
reasoning:
  field: reasoning
  source: https://platform.stepfun.ai/docs/en/api-reference/chat/object
  date: 2026-12-31
  strength: documented
thinking:
  lowest: {reasoning_effort: low}
  default: true
  note: Its reasoning models have three efforts, and no way to stop.
  source: https://platform.stepfun.ai/docs/en/guides/developer/reasoning
  date: 2026-12-31
  strength: documented
echo:
  level: should
  field: reasoning_content
  also: [reasoning]
  source: bytedance/deer-flow backend/packages/harness/deerflow/models/patched_stepfun.py
  date: 2026-12-31
  strength: reported
usage:
  details: false
  own_keys: {cached: cached_tokens}
  source: https://platform.stepfun.ai/docs/en/api-reference/chat/object
  date: 2026-12-31
  strength: documented
token_limit:
  field: max_tokens
  source: https://platform.stepfun.ai/docs/en/api-reference/chat/chat-completion-create
  date: 2026-12-31
  strength: documented
overrides:
  - when: {reasoning_format: deepseek-style}
    reasoning:
      field: reasoning_content
      source: https://platform.stepfun.ai/docs/en/api-reference/chat/chat-completion-create
      date: 2026-12-31
      strength: documented
