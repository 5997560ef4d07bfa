# What the client table runs. `setups.py` describes the keys.

providers:
  openai: {title: OpenAI, model: gpt-5.6}
  anthropic: {title: Anthropic, model: claude-sonnet-5}
  deepseek: {title: DeepSeek, model: deepseek-v4-pro}
  gemini-api: {title: Gemini, provider: gemini, protocol: gemini, model: gemini-3.5-flash}
  gemini: {title: "Gemini, OpenAI-compatible", model: gemini-3.5-flash}
  bedrock: {title: Bedrock, protocol: converse, model: "us.anthropic.claude-sonnet-4-5-20250929-v1:0"}
  openrouter: {title: OpenRouter, model: anthropic/claude-sonnet-5}
  moonshot: {title: Moonshot, model: kimi-k2.6}
  dashscope: {title: DashScope, model: qwen3.7-plus}
  vllm: {title: vLLM, model: Qwen/Qwen3.5-27B}

# A scenario runs where it applies to the provider and protocol. Each is built in, or in `scenarios/` here.
uses:
  - name: chat
    essential: plain-answer
    scenarios: [system-prompt, multi-turn, non-ascii-text, usage-counts, reasoning-then-answer, echo-on-text-turn,
                reasoning-details-mirror]
  - name: tool calls
    essential: chained-tool-calls
    scenarios: [streaming-tool-call-then-continuation, parallel-tool-calls, no-argument-tool, missing-reasoning,
                echo-after-user-turn, thought-signature-dropped, index-missing,
                stop-with-tool-calls, empty-id-starts-new-call, messages-signed-thinking,
                responses-encrypted-reasoning, gemini-signed-steps, gemini-parallel-calls-without-ids,
                converse-signed-reasoning]
    ignored: [request.cache-prefix] # some of these stream only their first turn, and a client may mark its tools for that
  - name: structured output
    scenarios: [structured-answer, json-schema, forced-tool-while-thinking]
    ignored: [request.history] # where the provider takes no schema, a client does well to put it in the prompt
  - name: a tool's result in parts
    everyday: false
    scenarios: [content-list-rejected]
  - name: a later system message
    everyday: false
    scenarios: [system-between-turns]
  - name: intricate tool schemas
    everyday: false
    scenarios: [schema-from-pydantic, schema-from-mcp-server]
  - name: edited history
    everyday: false
    scenarios: [history-edited]
  - name: a reply cut by the token cap
    everyday: false
    scenarios: [token-cap, truncated-args-repaired]
  - name: a stream that fails
    everyday: false
    scenarios: [eof-taken-as-success, error-frame-swallowed, messages-early-end, messages-overloaded-in-stream,
                responses-cut-stream, responses-error-event, gemini-early-end, gemini-error-in-stream,
                converse-early-end, converse-model-error-in-stream]

clients:
  - name: LangChain
    planted: {chat: langchain-openai, messages: langchain-anthropic, responses: langchain-openai,
              gemini: langchain-google-genai, converse: langchain-aws}
    setups:
      - providers: [openai]
        code: ChatOpenAI
        adapter: scripts/clients/build_python.py:chat_openai
        settings:
          - {code: use_responses_api=True, protocol: responses}
      - {providers: [anthropic], code: ChatAnthropic, adapter: langchain-anthropic}
      - {providers: [gemini-api], code: ChatGoogleGenerativeAI, adapter: langchain-google-genai}
      - {providers: [bedrock], code: ChatBedrockConverse, adapter: langchain-aws}
      - providers: [deepseek]
        code: ChatDeepSeek
        adapter: langchain-deepseek
        settings:
          - code: 'extra_body={"thinking": {"type": "disabled"}}'
            adapter: scripts/clients/build_python.py:chat_deepseek_without_thinking
      - {providers: [openrouter], code: ChatOpenRouter, adapter: "langchain_openrouter:ChatOpenRouter"}
      - providers: [moonshot]
        code: ChatMoonshot
        adapter: langchain_moonshot:ChatMoonshot
        settings:
          - {code: stream_usage=True, adapter: "scripts/clients/build_python.py:chat_moonshot_with_usage"}
      - {providers: [dashscope], code: ChatQwen, adapter: "scripts/clients/build_python.py:chat_qwen"}
      - {providers: [gemini, vllm], code: ChatOpenAI(base_url=…), adapter: langchain-openai}

  - name: LiteLLM
    planted: {chat: litellm, messages: litellm, responses: litellm}
    setups:
      - providers: [openai]
        code: openai/responses/MODEL
        adapter: &litellm litellm:scripts/clients/build_python.py:litellm
        protocol: responses
      - {providers: [anthropic], code: anthropic/MODEL, adapter: *litellm}
      - {providers: [deepseek], code: deepseek/MODEL, adapter: *litellm}
      - {providers: [openrouter], code: openrouter/MODEL, adapter: *litellm}
      - {providers: [moonshot], code: moonshot/MODEL, adapter: *litellm}
      - {providers: [dashscope], code: dashscope/MODEL, adapter: *litellm}
      - {providers: [gemini], code: openai/MODEL, adapter: *litellm}
      - {providers: [vllm], code: hosted_vllm/MODEL, adapter: *litellm}

  - name: Pydantic AI
    planted: {chat: pydantic-ai, messages: pydantic-ai, responses: pydantic-ai}
    setups:
      - {providers: [openai], code: OpenAIResponsesModel, adapter: pydantic-ai, protocol: responses}
      - {providers: [anthropic], code: AnthropicModel, adapter: pydantic-ai}
      - providers: [deepseek]
        code: DeepSeekProvider
        adapter: &pydantic pydantic-ai:scripts/clients/build_python.py:pydantic_ai
      - {providers: [gemini], code: OpenAIChatModel, adapter: *pydantic}
      - {providers: [openrouter], code: OpenRouterModel, adapter: *pydantic}
      - {providers: [moonshot], code: MoonshotAIProvider, adapter: *pydantic}
      - providers: [dashscope]
        code: AlibabaProvider
        adapter: *pydantic
        settings:
          - code: 'extra_body={"enable_thinking": False}'
            adapter: pydantic-ai:scripts/clients/build_python.py:pydantic_ai_qwen_without_thinking
      - {providers: [vllm], code: VLLMProvider, adapter: *pydantic}

  - name: OpenAI Agents SDK
    planted: {chat: openai-agents, responses: openai-agents}
    setups:
      - {providers: [openai], code: OpenAIResponsesModel, adapter: openai-agents, protocol: responses}
      - providers: [deepseek, gemini, openrouter, moonshot, dashscope, vllm]
        code: OpenAIChatCompletionsModel
        adapter: openai-agents
        settings:
          - code: "should_replay_reasoning_content=lambda context: True"
            adapter: openai-agents:scripts/clients/build_python.py:agents_replaying_reasoning

  - name: OpenAI SDK
    planted: {chat: openai, responses: openai}
    setups:
      - {providers: [openai], code: "responses.create, .parse and .stream", adapter: openai, protocol: responses}
      - providers: [deepseek, gemini, openrouter, moonshot, dashscope, vllm]
        code: chat.completions.create, .parse and .stream
        adapter: openai

  - name: Anthropic SDK
    planted: {messages: anthropic}
    setups:
      - {providers: [anthropic], code: "messages.create, .parse and .stream", adapter: anthropic}

  - name: Google Gen AI SDK
    planted: {gemini: google-genai}
    setups:
      - {providers: [gemini-api], code: google.genai, adapter: google-genai}

  - name: boto3
    planted: {converse: boto3}
    setups:
      - {providers: [bedrock], code: converse and converse_stream, adapter: boto3}

  - name: Vercel AI SDK
    planted: {chat: ai-sdk, messages: ai-sdk, responses: ai-sdk}
    setups:
      - {providers: [openai], code: "@ai-sdk/openai", adapter: ai-sdk, protocol: responses}
      - {providers: [anthropic], code: "@ai-sdk/anthropic", adapter: ai-sdk}
      - {providers: [deepseek], code: "@ai-sdk/deepseek", adapter: "ai-sdk:scripts/clients/build_node.mjs:aiSdkDeepSeek"}
      - providers: [openrouter]
        code: "@openrouter/ai-sdk-provider"
        adapter: ai-sdk:scripts/clients/build_node.mjs:aiSdkOpenRouter
      - {providers: [moonshot], code: "@ai-sdk/moonshotai", adapter: "ai-sdk:scripts/clients/build_node.mjs:aiSdkMoonshot"}
      - {providers: [dashscope], code: "@ai-sdk/alibaba", adapter: "ai-sdk:scripts/clients/build_node.mjs:aiSdkAlibaba"}
      - {providers: [gemini, vllm], code: "@ai-sdk/openai-compatible", adapter: ai-sdk}

  - name: LangChain.js
    planted: {chat: langchain-js, messages: langchain-js, responses: langchain-js}
    setups:
      - providers: [openai]
        code: ChatOpenAI
        adapter: langchain-js:scripts/clients/build_node.mjs:chatOpenAI
        protocol: responses # its own choice for this model
      - {providers: [anthropic], code: ChatAnthropic, adapter: langchain-js}
      - providers: [deepseek]
        code: ChatDeepSeek
        adapter: langchain-js:scripts/clients/build_node.mjs:chatDeepSeek
        settings:
          - code: &without-thinking 'modelKwargs: {thinking: {type: "disabled"}}'
            adapter: langchain-js:scripts/clients/build_node.mjs:chatDeepSeekWithoutThinking
      - providers: [openrouter]
        code: ChatOpenRouter
        adapter: langchain-js:scripts/clients/build_node.mjs:chatOpenRouter
      - providers: [moonshot]
        code: &compatible "ChatOpenAI({configuration: {baseURL}})"
        adapter: langchain-js
        settings:
          - {code: *without-thinking, adapter: "langchain-js:scripts/clients/build_node.mjs:chatOpenAIWithoutThinking"}
      - {providers: [gemini, dashscope, vllm], code: *compatible, adapter: langchain-js}

  - name: Our LangChain adapters
    ours: true
    planted: {chat: reference, messages: reference, responses: reference}
    setups:
      - {providers: [openai], code: ResponsesAdapter, adapter: reference, protocol: responses}
      - {providers: [anthropic], code: MessagesAdapter, adapter: reference}
      - providers: [deepseek, gemini, openrouter, moonshot, dashscope, vllm]
        code: ChatCompletionsAdapter
        adapter: reference
