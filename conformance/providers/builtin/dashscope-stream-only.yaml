title: Alibaba DashScope, with a model that thinks only in a stream
extends: dashscope
refuses:
  unstreamed_thinking:
    message: This model takes enable_thinking only in a streamed request.
    source: https://github.com/langchain4j/langchain4j/issues/3974
    date: 2025-10-30
    strength: recorded
  developer_role:
    message: The role developer is not one of system, user, assistant and tool.
    source: https://github.com/DayuanJiang/next-ai-draw-io/issues/304
    date: 2025-12-18
    strength: recorded
  forced_tool_while_thinking:
    message: While the model thinks, tool_choice cannot force a call.
    source: maruel/genai providers/alibaba/testdata/TestClient/Intl/Scoreboard/qwen3.8-max_thinking/GenStream-Tools-SquareRoot-1.yaml
    date: 2026-09-23
    strength: recorded
protocols: {}
