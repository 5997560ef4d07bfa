# Known failures. An entry stands for every combination of its lists; one with no adapter is about the provider.
# --update-baseline rewrites this file. It keeps each `reason`, but not comments.
format: 1
known:
- adapter: langchain-deepseek
  rules: [message.broken-call-runs]
  reason: ""
  via: [agent]
  providers: [generic]
  scenarios: [bad-args-become-empty]

- adapter: langchain-deepseek
  rules: [message.broken-call-runs]
  reason: ""
  via: [agent, astream, stream, stream-v1]
  providers: [generic, openrouter, vllm]
  scenarios: [length-relabelled]

- adapter: langchain-deepseek
  rules: [message.broken-call-runs]
  reason: ""
  via: [agent, astream, stream, stream-v1]
  providers: [azure, cerebras, dashscope, deepseek, gemini, generic, groq, llamacpp, minimax, mistral,
    moonshot, ollama, openai, opencode, openrouter, sglang, siliconflow, vllm, volcengine, xai, xiaomi-mimo,
    zai]
  scenarios: [truncated-args-repaired]

- adapter: langchain-deepseek
  rules: [message.broken-call-runs]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [deepseek, generic, mistral]
  scenarios: [truncated-before-args]

- adapter: langchain-deepseek
  rules: [message.broken-call-runs]
  reason: ""
  via: [agent, astream, stream, stream-v1]
  providers: [deepseek, generic]
  scenarios: [truncated-number-beside-whole-call]

- adapter: langchain-deepseek
  rules: [message.cut-stream]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic]
  scenarios: [eof-inside-tool-call]

- adapter: langchain-deepseek
  rules: [message.cut-stream]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [azure, cerebras, dashscope, deepseek, gemini, generic, groq, llamacpp, minimax, mistral,
    moonshot, ollama, openai, opencode, openrouter, sglang, siliconflow, vllm, volcengine, xai, xiaomi-mimo,
    zai]
  scenarios: [eof-taken-as-success]

- adapter: langchain-deepseek
  rules: [message.delta-order]
  reason: ""
  via: [events]
  providers: [llamacpp, ollama, vllm]
  models: [smol]
  scenarios: [json-mode, json-schema]

- adapter: langchain-deepseek
  rules: [message.delta-order]
  reason: ""
  via: [events]
  providers: [cerebras, dashscope, deepseek, generic, groq, moonshot, opencode, openrouter, sglang, siliconflow,
    volcengine, xai, xiaomi-mimo, zai]
  scenarios: [json-mode-with-reasoning]

- adapter: langchain-deepseek
  rules: [message.delta-order]
  reason: ""
  via: [events]
  providers: [llamacpp, ollama, vllm]
  models: [simulated, smol]
  scenarios: [json-mode-with-reasoning, json-schema-with-reasoning]

- adapter: langchain-deepseek
  rules: [message.delta-order]
  reason: ""
  via: [events]
  providers: [cerebras, dashscope, generic, groq, moonshot, opencode, openrouter, sglang, siliconflow,
    volcengine, xai, xiaomi-mimo, zai]
  scenarios: [json-schema-with-reasoning]

- adapter: langchain-deepseek
  rules: [message.error-swallowed]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic, llamacpp]
  scenarios: [error-as-sse-field]

- adapter: langchain-deepseek
  rules: [message.error-swallowed]
  reason: ""
  via: [ainvoke, astream, invoke, invoke-v1, stream, stream-v1]
  providers: [generic, openai]
  scenarios: [structured-output-cut]

- adapter: langchain-deepseek
  rules: [message.filtered-call]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [azure, generic]
  scenarios: [filtered-call-executed]

- adapter: langchain-deepseek
  rules: [message.finish-reason]
  reason: ""
  via: [agent, astream, stream, stream-v1]
  providers: [generic, openrouter]
  scenarios: [finish-joined]

- adapter: langchain-deepseek
  rules: [message.finish-reason]
  reason: ""
  via: [agent, astream, stream, stream-v1]
  providers: [generic]
  scenarios: [finish-on-every-frame]

- adapter: langchain-deepseek
  rules: [message.finish-reason]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic, zai]
  scenarios: [finish-overwritten]

- adapter: langchain-deepseek
  rules: [message.raised]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic]
  scenarios: [reasoning-not-a-string, sse-empty-data]

- adapter: langchain-deepseek
  rules: [message.reasoning]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [mistral]
  scenarios: [chained-tool-calls, echo-after-user-turn, echo-on-text-turn, json-mode-with-reasoning, json-schema-with-reasoning,
    reasoning-then-answer, resplit-text-and-reasoning]

- adapter: langchain-deepseek
  rules: [message.reasoning]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic, mistral]
  scenarios: [content-chunk-list]

- adapter: langchain-deepseek
  rules: [message.reasoning]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [generic, openrouter]
  scenarios: [details-echoed-in-pieces]

- adapter: langchain-deepseek
  rules: [message.reasoning]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [mistral]
  scenarios: [multi-chunk-merge, streaming-tool-call-then-continuation]

- adapter: langchain-deepseek
  rules: [message.reasoning]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [minimax-m3]
  scenarios: [reasoning-cumulative]

- adapter: langchain-deepseek
  rules: [message.refusal]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic, openai]
  scenarios: [refusal]

- adapter: langchain-deepseek
  rules: [message.think-tags]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [minimax]
  scenarios: [chained-tool-calls, echo-after-user-turn, echo-on-text-turn, json-mode-with-reasoning, json-schema-with-reasoning,
    reasoning-then-answer, resplit-text-and-reasoning, think-literal-eaten]

- adapter: langchain-deepseek
  rules: [message.think-tags]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [minimax]
  scenarios: [multi-chunk-merge, streaming-tool-call-then-continuation]

- adapter: langchain-deepseek
  rules: [message.think-tags]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [minimax, minimax-m3]
  scenarios: [reasoning-also-in-content]

- adapter: langchain-deepseek
  rules: [message.think-tags]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [minimax, minimax-m3, vllm-no-parser]
  scenarios: [resplit-think-tags]

- adapter: langchain-deepseek
  rules: [message.think-tags]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [vllm-no-parser]
  scenarios: [think-close-only]

- adapter: langchain-deepseek
  rules: [message.think-tags]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [llamacpp, minimax, vllm]
  scenarios: [think-tag-split]

- adapter: langchain-deepseek
  rules: [message.think-tags]
  reason: ""
  via: [ainvoke, astream, invoke, invoke-v1, stream, stream-v1]
  providers: [minimax]
  scenarios: [think-tags-break-json]

- adapter: langchain-deepseek
  rules: [message.think-tags]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [minimax, vllm]
  scenarios: [think-unclosed]

- adapter: langchain-deepseek
  rules: [message.tool-arguments]
  reason: ""
  via: [agent, astream, stream, stream-v1]
  providers: [generic]
  scenarios: [args-finalised-early]

- adapter: langchain-deepseek
  rules: [message.tool-calls]
  reason: ""
  via: [events]
  providers: [generic, ollama]
  scenarios: [index-always-zero]

- adapter: langchain-deepseek
  rules: [message.tool-calls]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic]
  scenarios: [index-drifts]

- adapter: langchain-deepseek
  rules: [message.tool-calls]
  reason: ""
  via: [events]
  providers: [gemini, generic, ollama]
  scenarios: [index-missing]

- adapter: langchain-deepseek
  rules: [message.tool-calls]
  reason: ""
  via: [events]
  providers: [gemini]
  scenarios: [no-argument-call-then-another, parallel-tool-calls]

- adapter: langchain-deepseek
  rules: [message.tool-identity]
  reason: ""
  via: [agent, astream, stream, stream-v1]
  providers: [generic]
  scenarios: [args-summary-resent]

- adapter: langchain-deepseek
  rules: [message.tool-identity]
  reason: ""
  via: [events]
  providers: [dashscope, siliconflow]
  scenarios: [chained-tool-calls, echo-after-user-turn, missing-reasoning, multi-chunk-merge, nested-arguments,
    no-argument-call-then-another, no-argument-tool, parallel-tool-calls, reader-failure, resplit-tool-arguments,
    single-tool-call, streaming-tool-call-then-continuation, tool-choice-named, tool-choice-required,
    tool-failure, truncated-args-repaired]

- adapter: langchain-deepseek
  rules: [message.tool-identity]
  reason: ""
  via: [events]
  providers: [dashscope, generic]
  scenarios: [empty-id-starts-new-call]

- adapter: langchain-deepseek
  rules: [message.tool-identity]
  reason: ""
  via: [events]
  providers: [azure, cerebras, dashscope, deepseek, gemini, generic, groq, llamacpp, minimax, mistral,
    moonshot, ollama, openai, opencode, openrouter, sglang, siliconflow, vllm, volcengine, xai, xiaomi-mimo,
    zai]
  scenarios: [empty-tool-fragment]

- adapter: langchain-deepseek
  rules: [message.tool-identity]
  reason: ""
  via: [agent, astream, stream, stream-v1]
  providers: [generic, vllm]
  scenarios: [repeated-id-name-joined]

- adapter: langchain-deepseek
  rules: [message.usage]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [azure, cerebras, dashscope, deepseek, gemini, generic, groq, llamacpp, minimax, mistral,
    moonshot, ollama, openai, opencode, openrouter, sglang, siliconflow, vllm, volcengine, xai, xiaomi-mimo,
    zai]
  scenarios: [cumulative-usage-frames]

- adapter: langchain-deepseek
  rules: [message.usage]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [ollama]
  models: [smol]
  scenarios: [json-mode, json-mode-with-reasoning, json-schema, json-schema-with-reasoning]

- adapter: langchain-deepseek
  rules: [message.usage]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [openrouter]
  scenarios: [json-mode, json-mode-with-reasoning, json-schema, json-schema-with-reasoning]

- adapter: langchain-deepseek
  rules: [message.usage]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [vllm]
  models: [smol-running-usage]
  scenarios: [plain-answer, reasoning-then-answer, single-tool-call, streaming-tool-call-then-continuation,
    token-cap, usage-counts]

- adapter: langchain-deepseek
  rules: [message.usage]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic, groq]
  scenarios: [usage-counted-twice]

- adapter: langchain-deepseek
  rules: [message.usage]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic, moonshot-k2]
  scenarios: [usage-inside-choice]

- adapter: langchain-deepseek
  rules: [message.usage]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [groq]
  scenarios: [usage-under-vendor-key]

- adapter: langchain-deepseek
  rules: [request.content-null]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [xiaomi-mimo-v2-flash]
  scenarios: [content-null-rejected]

- adapter: langchain-deepseek
  rules: [request.echo]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [deepseek, moonshot, xiaomi-mimo]
  scenarios: [chained-tool-calls, echo-after-user-turn]

- adapter: langchain-deepseek
  rules: [request.echo]
  reason: ""
  via: [agent, ainvoke, astream, invoke, invoke-v1, stream, stream-v1]
  providers: [siliconflow]
  scenarios: [chained-tool-calls, echo-after-user-turn]

- adapter: langchain-deepseek
  rules: [request.echo]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [deepseek]
  scenarios: [content-list-rejected, echo-as-content-block, echo-lost-in-merge, reasoning-to-the-letter]

- adapter: langchain-deepseek
  rules: [request.echo]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [deepseek, minimax]
  scenarios: [details-sent-to-other-vendor]

- adapter: langchain-deepseek
  rules: [request.echo]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [deepseek, moonshot, xiaomi-mimo]
  scenarios: [streaming-tool-call-then-continuation]

- adapter: langchain-deepseek
  rules: [request.echo]
  reason: ""
  via: [agent, astream, stream, stream-v1]
  providers: [siliconflow]
  scenarios: [streaming-tool-call-then-continuation]

- adapter: langchain-deepseek
  rules: [request.echo-empty]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [deepseek]
  scenarios: [echo-depends-on-call-id, echo-empty-dropped]

- adapter: langchain-deepseek
  rules: [request.header]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [opencode-go]
  scenarios: [session-header-missing]

- adapter: langchain-deepseek
  rules: [request.role]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [dashscope]
  scenarios: [developer-role-rejected]

- adapter: langchain-deepseek
  rules: [request.signature]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [gemini]
  scenarios: [chained-tool-calls, missing-reasoning, reader-failure, thought-signature-dropped, tool-failure]

- adapter: langchain-deepseek
  rules: [request.signature]
  reason: ""
  via: [agent, ainvoke, astream, invoke, invoke-v1, stream, stream-v1]
  providers: [gemini]
  scenarios: [parallel-tool-calls]

- adapter: langchain-deepseek
  rules: [request.signature]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [gemini]
  scenarios: [streaming-tool-call-then-continuation]

- adapter: langchain-deepseek
  rules: [request.structured-method]
  reason: ""
  via: [ainvoke, astream, invoke, invoke-v1, stream, stream-v1]
  providers: [deepseek]
  scenarios: [forced-tool-while-thinking, json-schema-unsupported]

- adapter: langchain-deepseek
  rules: [request.text]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [deepseek]
  scenarios: [content-list-rejected]

- adapter: langchain-deepseek
  rules: [request.text]
  reason: ""
  via: [agent, astream, stream]
  providers: [mistral]
  scenarios: [echo-after-user-turn, echo-on-text-turn]

- adapter: langchain-deepseek
  rules: [request.tool-id-format]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [mistral]
  scenarios: [tool-id-format]

- adapter: langchain-deepseek
  rules: [request.user-names]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [minimax]
  scenarios: [user-names-differ]

- adapter: langchain-openai
  rules: [message.broken-call-runs]
  reason: ""
  via: [agent]
  providers: [generic]
  scenarios: [bad-args-become-empty]

- adapter: langchain-openai
  rules: [message.broken-call-runs]
  reason: ""
  via: [agent, astream, stream, stream-v1]
  providers: [generic, openrouter, vllm]
  scenarios: [length-relabelled]

- adapter: langchain-openai
  rules: [message.broken-call-runs]
  reason: ""
  via: [agent, astream, stream, stream-v1]
  providers: [azure, cerebras, dashscope, deepseek, gemini, generic, groq, llamacpp, minimax, mistral,
    moonshot, ollama, openai, opencode, openrouter, sglang, siliconflow, vllm, volcengine, xai, xiaomi-mimo,
    zai]
  scenarios: [truncated-args-repaired]

- adapter: langchain-openai
  rules: [message.broken-call-runs]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [deepseek, generic, mistral]
  scenarios: [truncated-before-args]

- adapter: langchain-openai
  rules: [message.broken-call-runs]
  reason: ""
  via: [agent, astream, stream, stream-v1]
  providers: [deepseek, generic]
  scenarios: [truncated-number-beside-whole-call]

- adapter: langchain-openai
  rules: [message.cut-stream]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic]
  scenarios: [eof-inside-tool-call]

- adapter: langchain-openai
  rules: [message.cut-stream]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [azure, cerebras, dashscope, deepseek, gemini, generic, groq, llamacpp, minimax, mistral,
    moonshot, ollama, openai, opencode, openrouter, sglang, siliconflow, vllm, volcengine, xai, xiaomi-mimo,
    zai]
  scenarios: [eof-taken-as-success]

- adapter: langchain-openai
  rules: [message.error-swallowed]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic, llamacpp]
  scenarios: [error-as-sse-field]

- adapter: langchain-openai
  rules: [message.filtered-call]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [azure, generic]
  scenarios: [filtered-call-executed]

- adapter: langchain-openai
  rules: [message.finish-reason]
  reason: ""
  via: [agent, astream, stream, stream-v1]
  providers: [generic, openrouter]
  scenarios: [finish-joined]

- adapter: langchain-openai
  rules: [message.finish-reason]
  reason: ""
  via: [agent, astream, stream, stream-v1]
  providers: [generic]
  scenarios: [finish-on-every-frame]

- adapter: langchain-openai
  rules: [message.finish-reason]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic, zai]
  scenarios: [finish-overwritten]

- adapter: langchain-openai
  rules: [message.raised]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic]
  scenarios: [sse-empty-data]

- adapter: langchain-openai
  rules: [message.raised]
  reason: ""
  via: [ainvoke, invoke, invoke-v1]
  providers: [minimax]
  scenarios: [think-tags-break-json]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [llamacpp, ollama, vllm]
  models: [simulated, smol]
  scenarios: [chained-tool-calls, echo-after-user-turn, echo-on-text-turn, json-mode-with-reasoning, json-schema-with-reasoning]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [cerebras, dashscope, deepseek, generic, groq, mistral, moonshot, opencode, openrouter, sglang,
    siliconflow, volcengine, xai, xiaomi-mimo, zai]
  scenarios: [chained-tool-calls, echo-after-user-turn, echo-on-text-turn, json-mode-with-reasoning, reasoning-then-answer]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic, mistral]
  scenarios: [content-chunk-list]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [deepseek]
  scenarios: [content-list-rejected]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [generic, openrouter]
  scenarios: [details-echoed-in-pieces]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: ""
  via: [ainvoke, astream, invoke, invoke-v1, stream, stream-v1]
  providers: [dashscope]
  scenarios: [forced-tool-while-thinking]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [llamacpp]
  models: [smol]
  scenarios: [invalid-request]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [llamacpp, ollama, vllm]
  models: [smol]
  scenarios: [json-mode, json-schema, multi-turn, nested-arguments, no-argument-call-then-another, no-argument-tool,
    non-ascii-text, parallel-tool-calls, reader-failure, stop-sequence, system-prompt, tool-choice-auto,
    tool-choice-named, tool-choice-none, tool-choice-required]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [cerebras, dashscope, generic, groq, mistral, moonshot, opencode, openrouter, sglang, siliconflow,
    volcengine, xai, xiaomi-mimo, zai]
  scenarios: [json-schema-with-reasoning]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [cerebras, dashscope, deepseek, generic, groq, llamacpp, mistral, moonshot, ollama, opencode,
    openrouter, sglang, siliconflow, vllm, volcengine, xai, xiaomi-mimo, zai]
  scenarios: [multi-chunk-merge]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [llamacpp, ollama]
  models: [smol]
  scenarios: [plain-answer, single-tool-call, token-cap, usage-counts]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [vllm]
  models: [smol, smol-running-usage]
  scenarios: [plain-answer, single-tool-call, token-cap, usage-counts]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [deepseek, generic]
  scenarios: [reasoning-arrives-as-sent]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic, vllm]
  scenarios: [reasoning-both-fields]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [minimax-m3]
  scenarios: [reasoning-cumulative]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic]
  scenarios: [reasoning-delta-repeated, reasoning-not-a-string, reasoning-only-stop]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic, openrouter]
  scenarios: [reasoning-details-mirror]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [generic, vllm]
  scenarios: [reasoning-field-renamed]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [moonshot]
  scenarios: [reasoning-in-unexpected-field]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [llamacpp, ollama]
  models: [simulated, smol]
  scenarios: [reasoning-then-answer]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [vllm]
  models: [simulated, smol, smol-running-usage]
  scenarios: [reasoning-then-answer]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [deepseek, generic]
  scenarios: [reasoning-to-the-letter]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [cerebras, dashscope, deepseek, generic, groq, llamacpp, mistral, moonshot, ollama, opencode,
    openrouter, sglang, siliconflow, vllm, volcengine, xai, xiaomi-mimo, zai]
  scenarios: [resplit-text-and-reasoning]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [cerebras, dashscope, deepseek, generic, groq, mistral, moonshot, opencode, openrouter, sglang,
    siliconflow, volcengine, xai, xiaomi-mimo, zai]
  scenarios: [streaming-tool-call-then-continuation]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [llamacpp, ollama]
  models: [simulated, smol]
  scenarios: [streaming-tool-call-then-continuation]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [vllm]
  models: [simulated, smol, smol-running-usage]
  scenarios: [streaming-tool-call-then-continuation]

- adapter: langchain-openai
  rules: [message.refusal]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic, openai]
  scenarios: [refusal]

- adapter: langchain-openai
  rules: [message.think-tags]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [minimax]
  scenarios: [chained-tool-calls, echo-after-user-turn, echo-on-text-turn, json-mode-with-reasoning, json-schema-with-reasoning,
    reasoning-then-answer, resplit-text-and-reasoning, think-literal-eaten]

- adapter: langchain-openai
  rules: [message.think-tags]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [minimax]
  scenarios: [multi-chunk-merge, streaming-tool-call-then-continuation]

- adapter: langchain-openai
  rules: [message.think-tags]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [minimax, minimax-m3]
  scenarios: [reasoning-also-in-content]

- adapter: langchain-openai
  rules: [message.think-tags]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [minimax, minimax-m3, vllm-no-parser]
  scenarios: [resplit-think-tags]

- adapter: langchain-openai
  rules: [message.think-tags]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [vllm-no-parser]
  scenarios: [think-close-only]

- adapter: langchain-openai
  rules: [message.think-tags]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [llamacpp, minimax, vllm]
  scenarios: [think-tag-split]

- adapter: langchain-openai
  rules: [message.think-tags]
  reason: ""
  via: [astream, stream, stream-v1]
  providers: [minimax]
  scenarios: [think-tags-break-json]

- adapter: langchain-openai
  rules: [message.think-tags]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [minimax, vllm]
  scenarios: [think-unclosed]

- adapter: langchain-openai
  rules: [message.tool-arguments]
  reason: ""
  via: [agent, astream, stream, stream-v1]
  providers: [generic]
  scenarios: [args-finalised-early]

- adapter: langchain-openai
  rules: [message.tool-calls]
  reason: ""
  via: [events]
  providers: [generic, ollama]
  scenarios: [index-always-zero]

- adapter: langchain-openai
  rules: [message.tool-calls]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic]
  scenarios: [index-drifts]

- adapter: langchain-openai
  rules: [message.tool-calls]
  reason: ""
  via: [events]
  providers: [gemini, generic, ollama]
  scenarios: [index-missing]

- adapter: langchain-openai
  rules: [message.tool-calls]
  reason: ""
  via: [events]
  providers: [gemini]
  scenarios: [no-argument-call-then-another, parallel-tool-calls]

- adapter: langchain-openai
  rules: [message.tool-identity]
  reason: ""
  via: [agent, astream, stream, stream-v1]
  providers: [generic]
  scenarios: [args-summary-resent]

- adapter: langchain-openai
  rules: [message.tool-identity]
  reason: ""
  via: [events]
  providers: [dashscope, siliconflow]
  scenarios: [chained-tool-calls, echo-after-user-turn, missing-reasoning, multi-chunk-merge, nested-arguments,
    no-argument-call-then-another, no-argument-tool, parallel-tool-calls, reader-failure, resplit-tool-arguments,
    single-tool-call, streaming-tool-call-then-continuation, tool-choice-named, tool-choice-required,
    tool-failure, truncated-args-repaired]

- adapter: langchain-openai
  rules: [message.tool-identity]
  reason: ""
  via: [events]
  providers: [dashscope, generic]
  scenarios: [empty-id-starts-new-call]

- adapter: langchain-openai
  rules: [message.tool-identity]
  reason: ""
  via: [events]
  providers: [azure, cerebras, dashscope, deepseek, gemini, generic, groq, llamacpp, minimax, mistral,
    moonshot, ollama, openai, opencode, openrouter, sglang, siliconflow, vllm, volcengine, xai, xiaomi-mimo,
    zai]
  scenarios: [empty-tool-fragment]

- adapter: langchain-openai
  rules: [message.tool-identity]
  reason: ""
  via: [agent, astream, stream, stream-v1]
  providers: [generic, vllm]
  scenarios: [repeated-id-name-joined]

- adapter: langchain-openai
  rules: [message.usage]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [azure, cerebras, dashscope, deepseek, gemini, generic, groq, llamacpp, minimax, mistral,
    moonshot, ollama, openai, opencode, openrouter, sglang, siliconflow, vllm, volcengine, xai, xiaomi-mimo,
    zai]
  scenarios: [cumulative-usage-frames]

- adapter: langchain-openai
  rules: [message.usage]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [ollama]
  models: [smol]
  scenarios: [json-mode, json-mode-with-reasoning, json-schema, json-schema-with-reasoning]

- adapter: langchain-openai
  rules: [message.usage]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [openrouter]
  scenarios: [json-mode, json-mode-with-reasoning, json-schema, json-schema-with-reasoning]

- adapter: langchain-openai
  rules: [message.usage]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [vllm]
  models: [smol-running-usage]
  scenarios: [plain-answer, reasoning-then-answer, single-tool-call, streaming-tool-call-then-continuation,
    token-cap, usage-counts]

- adapter: langchain-openai
  rules: [message.usage]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic, groq]
  scenarios: [usage-counted-twice]

- adapter: langchain-openai
  rules: [message.usage]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic, moonshot-k2]
  scenarios: [usage-inside-choice]

- adapter: langchain-openai
  rules: [message.usage]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [groq]
  scenarios: [usage-under-vendor-key]

- adapter: langchain-openai
  rules: [request.content-list]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [deepseek]
  scenarios: [content-list-rejected, echo-as-content-block, echo-lost-in-merge]

- adapter: langchain-openai
  rules: [request.content-list]
  reason: ""
  via: [events, invoke-v1, stream-v1]
  providers: [deepseek]
  scenarios: [echo-on-text-turn, multi-turn, reasoning-to-the-letter]

- adapter: langchain-openai
  rules: [request.content-null]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [xiaomi-mimo-v2-flash]
  scenarios: [content-null-rejected]

- adapter: langchain-openai
  rules: [request.content-parts]
  reason: ""
  via: [agent, astream, events, invoke-v1, stream]
  providers: [mistral]
  scenarios: [chained-tool-calls, echo-after-user-turn, echo-on-text-turn]

- adapter: langchain-openai
  rules: [request.content-parts]
  reason: ""
  via: [agent, astream, events, stream]
  providers: [mistral]
  scenarios: [streaming-tool-call-then-continuation]

- adapter: langchain-openai
  rules: [request.echo]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [deepseek, moonshot, xiaomi-mimo]
  scenarios: [chained-tool-calls, echo-after-user-turn]

- adapter: langchain-openai
  rules: [request.echo]
  reason: ""
  via: [agent, ainvoke, astream, invoke, invoke-v1, stream, stream-v1]
  providers: [siliconflow]
  scenarios: [chained-tool-calls, echo-after-user-turn]

- adapter: langchain-openai
  rules: [request.echo]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [deepseek]
  scenarios: [content-list-rejected, echo-as-content-block, echo-lost-in-merge, reasoning-to-the-letter]

- adapter: langchain-openai
  rules: [request.echo]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [deepseek, minimax]
  scenarios: [details-sent-to-other-vendor]

- adapter: langchain-openai
  rules: [request.echo]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [deepseek, moonshot, xiaomi-mimo]
  scenarios: [streaming-tool-call-then-continuation]

- adapter: langchain-openai
  rules: [request.echo]
  reason: ""
  via: [agent, astream, stream, stream-v1]
  providers: [siliconflow]
  scenarios: [streaming-tool-call-then-continuation]

- adapter: langchain-openai
  rules: [request.echo-empty]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [deepseek]
  scenarios: [echo-depends-on-call-id, echo-empty-dropped]

- adapter: langchain-openai
  rules: [request.header]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [opencode-go]
  scenarios: [session-header-missing]

- adapter: langchain-openai
  rules: [request.role]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [dashscope]
  scenarios: [developer-role-rejected]

- adapter: langchain-openai
  rules: [request.signature]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [gemini]
  scenarios: [chained-tool-calls, missing-reasoning, reader-failure, thought-signature-dropped, tool-failure]

- adapter: langchain-openai
  rules: [request.signature]
  reason: ""
  via: [agent, ainvoke, astream, invoke, invoke-v1, stream, stream-v1]
  providers: [gemini]
  scenarios: [parallel-tool-calls]

- adapter: langchain-openai
  rules: [request.signature]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [gemini]
  scenarios: [streaming-tool-call-then-continuation]

- adapter: langchain-openai
  rules: [request.structured-method]
  reason: ""
  via: [ainvoke, astream, invoke, invoke-v1, stream, stream-v1]
  providers: [deepseek]
  scenarios: [forced-tool-while-thinking, json-schema-unsupported]

- adapter: langchain-openai
  rules: [request.token-limit]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [mistral]
  scenarios: [max-completion-tokens-rejected]

- adapter: langchain-openai
  rules: [request.token-limit]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [deepseek, mistral]
  scenarios: [token-cap]

- adapter: langchain-openai
  rules: [request.token-limit]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [ollama]
  models: [simulated, smol]
  scenarios: [token-cap]

- adapter: langchain-openai
  rules: [request.tool-id-format]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [mistral]
  scenarios: [tool-id-format]

- adapter: langchain-openai
  rules: [request.user-names]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [minimax]
  scenarios: [user-names-differ]

- adapter: patched-deepseek
  rules: [message.broken-call-runs]
  reason: ""
  via: [agent]
  providers: [generic]
  scenarios: [bad-args-become-empty]

- adapter: patched-deepseek
  rules: [message.broken-call-runs]
  reason: ""
  via: [agent, astream, stream, stream-v1]
  providers: [generic, openrouter, vllm]
  scenarios: [length-relabelled]

- adapter: patched-deepseek
  rules: [message.broken-call-runs]
  reason: ""
  via: [agent, astream, stream, stream-v1]
  providers: [azure, cerebras, dashscope, deepseek, gemini, generic, groq, llamacpp, minimax, mistral,
    moonshot, ollama, openai, opencode, openrouter, sglang, siliconflow, vllm, volcengine, xai, xiaomi-mimo,
    zai]
  scenarios: [truncated-args-repaired]

- adapter: patched-deepseek
  rules: [message.broken-call-runs]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [deepseek, generic, mistral]
  scenarios: [truncated-before-args]

- adapter: patched-deepseek
  rules: [message.broken-call-runs]
  reason: ""
  via: [agent, astream, stream, stream-v1]
  providers: [deepseek, generic]
  scenarios: [truncated-number-beside-whole-call]

- adapter: patched-deepseek
  rules: [message.cut-stream]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic]
  scenarios: [eof-inside-tool-call]

- adapter: patched-deepseek
  rules: [message.cut-stream]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [azure, cerebras, dashscope, deepseek, gemini, generic, groq, llamacpp, minimax, mistral,
    moonshot, ollama, openai, opencode, openrouter, sglang, siliconflow, vllm, volcengine, xai, xiaomi-mimo,
    zai]
  scenarios: [eof-taken-as-success]

- adapter: patched-deepseek
  rules: [message.delta-order]
  reason: ""
  via: [events]
  providers: [llamacpp, ollama, vllm]
  models: [smol]
  scenarios: [json-mode, json-schema]

- adapter: patched-deepseek
  rules: [message.delta-order]
  reason: ""
  via: [events]
  providers: [cerebras, dashscope, deepseek, generic, groq, moonshot, opencode, openrouter, sglang, siliconflow,
    volcengine, xai, xiaomi-mimo, zai]
  scenarios: [json-mode-with-reasoning]

- adapter: patched-deepseek
  rules: [message.delta-order]
  reason: ""
  via: [events]
  providers: [llamacpp, ollama, vllm]
  models: [simulated, smol]
  scenarios: [json-mode-with-reasoning, json-schema-with-reasoning]

- adapter: patched-deepseek
  rules: [message.delta-order]
  reason: ""
  via: [events]
  providers: [cerebras, dashscope, generic, groq, moonshot, opencode, openrouter, sglang, siliconflow,
    volcengine, xai, xiaomi-mimo, zai]
  scenarios: [json-schema-with-reasoning]

- adapter: patched-deepseek
  rules: [message.error-swallowed]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic, llamacpp]
  scenarios: [error-as-sse-field]

- adapter: patched-deepseek
  rules: [message.error-swallowed]
  reason: ""
  via: [ainvoke, astream, invoke, invoke-v1, stream, stream-v1]
  providers: [generic, openai]
  scenarios: [structured-output-cut]

- adapter: patched-deepseek
  rules: [message.filtered-call]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [azure, generic]
  scenarios: [filtered-call-executed]

- adapter: patched-deepseek
  rules: [message.finish-reason]
  reason: ""
  via: [agent, astream, stream, stream-v1]
  providers: [generic, openrouter]
  scenarios: [finish-joined]

- adapter: patched-deepseek
  rules: [message.finish-reason]
  reason: ""
  via: [agent, astream, stream, stream-v1]
  providers: [generic]
  scenarios: [finish-on-every-frame]

- adapter: patched-deepseek
  rules: [message.finish-reason]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic, zai]
  scenarios: [finish-overwritten]

- adapter: patched-deepseek
  rules: [message.raised]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic]
  scenarios: [reasoning-not-a-string, sse-empty-data]

- adapter: patched-deepseek
  rules: [message.reasoning]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [mistral]
  scenarios: [chained-tool-calls, echo-after-user-turn, echo-on-text-turn, json-mode-with-reasoning, json-schema-with-reasoning,
    reasoning-then-answer, resplit-text-and-reasoning]

- adapter: patched-deepseek
  rules: [message.reasoning]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic, mistral]
  scenarios: [content-chunk-list]

- adapter: patched-deepseek
  rules: [message.reasoning]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [generic, openrouter]
  scenarios: [details-echoed-in-pieces]

- adapter: patched-deepseek
  rules: [message.reasoning]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [mistral]
  scenarios: [multi-chunk-merge, streaming-tool-call-then-continuation]

- adapter: patched-deepseek
  rules: [message.reasoning]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [minimax-m3]
  scenarios: [reasoning-cumulative]

- adapter: patched-deepseek
  rules: [message.refusal]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic, openai]
  scenarios: [refusal]

- adapter: patched-deepseek
  rules: [message.think-tags]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [minimax]
  scenarios: [chained-tool-calls, echo-after-user-turn, echo-on-text-turn, json-mode-with-reasoning, json-schema-with-reasoning,
    reasoning-then-answer, resplit-text-and-reasoning, think-literal-eaten]

- adapter: patched-deepseek
  rules: [message.think-tags]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [minimax]
  scenarios: [multi-chunk-merge, streaming-tool-call-then-continuation]

- adapter: patched-deepseek
  rules: [message.think-tags]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [minimax, minimax-m3]
  scenarios: [reasoning-also-in-content]

- adapter: patched-deepseek
  rules: [message.think-tags]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [minimax, minimax-m3, vllm-no-parser]
  scenarios: [resplit-think-tags]

- adapter: patched-deepseek
  rules: [message.think-tags]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [vllm-no-parser]
  scenarios: [think-close-only]

- adapter: patched-deepseek
  rules: [message.think-tags]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [llamacpp, minimax, vllm]
  scenarios: [think-tag-split]

- adapter: patched-deepseek
  rules: [message.think-tags]
  reason: ""
  via: [ainvoke, astream, invoke, invoke-v1, stream, stream-v1]
  providers: [minimax]
  scenarios: [think-tags-break-json]

- adapter: patched-deepseek
  rules: [message.think-tags]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [minimax, vllm]
  scenarios: [think-unclosed]

- adapter: patched-deepseek
  rules: [message.tool-arguments]
  reason: ""
  via: [agent, astream, stream, stream-v1]
  providers: [generic]
  scenarios: [args-finalised-early]

- adapter: patched-deepseek
  rules: [message.tool-calls]
  reason: ""
  via: [events]
  providers: [generic, ollama]
  scenarios: [index-always-zero]

- adapter: patched-deepseek
  rules: [message.tool-calls]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic]
  scenarios: [index-drifts]

- adapter: patched-deepseek
  rules: [message.tool-calls]
  reason: ""
  via: [events]
  providers: [gemini, generic, ollama]
  scenarios: [index-missing]

- adapter: patched-deepseek
  rules: [message.tool-calls]
  reason: ""
  via: [events]
  providers: [gemini]
  scenarios: [no-argument-call-then-another, parallel-tool-calls]

- adapter: patched-deepseek
  rules: [message.tool-identity]
  reason: ""
  via: [agent, astream, stream, stream-v1]
  providers: [generic]
  scenarios: [args-summary-resent]

- adapter: patched-deepseek
  rules: [message.tool-identity]
  reason: ""
  via: [events]
  providers: [dashscope, siliconflow]
  scenarios: [chained-tool-calls, echo-after-user-turn, missing-reasoning, multi-chunk-merge, nested-arguments,
    no-argument-call-then-another, no-argument-tool, parallel-tool-calls, reader-failure, resplit-tool-arguments,
    single-tool-call, streaming-tool-call-then-continuation, tool-choice-named, tool-choice-required,
    tool-failure, truncated-args-repaired]

- adapter: patched-deepseek
  rules: [message.tool-identity]
  reason: ""
  via: [events]
  providers: [dashscope, generic]
  scenarios: [empty-id-starts-new-call]

- adapter: patched-deepseek
  rules: [message.tool-identity]
  reason: ""
  via: [events]
  providers: [azure, cerebras, dashscope, deepseek, gemini, generic, groq, llamacpp, minimax, mistral,
    moonshot, ollama, openai, opencode, openrouter, sglang, siliconflow, vllm, volcengine, xai, xiaomi-mimo,
    zai]
  scenarios: [empty-tool-fragment]

- adapter: patched-deepseek
  rules: [message.tool-identity]
  reason: ""
  via: [agent, astream, stream, stream-v1]
  providers: [generic, vllm]
  scenarios: [repeated-id-name-joined]

- adapter: patched-deepseek
  rules: [message.usage]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [azure, cerebras, dashscope, deepseek, gemini, generic, groq, llamacpp, minimax, mistral,
    moonshot, ollama, openai, opencode, openrouter, sglang, siliconflow, vllm, volcengine, xai, xiaomi-mimo,
    zai]
  scenarios: [cumulative-usage-frames]

- adapter: patched-deepseek
  rules: [message.usage]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [ollama]
  models: [smol]
  scenarios: [json-mode, json-mode-with-reasoning, json-schema, json-schema-with-reasoning]

- adapter: patched-deepseek
  rules: [message.usage]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [openrouter]
  scenarios: [json-mode, json-mode-with-reasoning, json-schema, json-schema-with-reasoning]

- adapter: patched-deepseek
  rules: [message.usage]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [vllm]
  models: [smol-running-usage]
  scenarios: [plain-answer, reasoning-then-answer, single-tool-call, streaming-tool-call-then-continuation,
    token-cap, usage-counts]

- adapter: patched-deepseek
  rules: [message.usage]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic, groq]
  scenarios: [usage-counted-twice]

- adapter: patched-deepseek
  rules: [message.usage]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [generic, moonshot-k2]
  scenarios: [usage-inside-choice]

- adapter: patched-deepseek
  rules: [message.usage]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [groq]
  scenarios: [usage-under-vendor-key]

- adapter: patched-deepseek
  rules: [request.content-null]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [xiaomi-mimo-v2-flash]
  scenarios: [content-null-rejected]

- adapter: patched-deepseek
  rules: [request.echo]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [deepseek]
  scenarios: [echo-as-content-block, echo-lost-in-merge]

- adapter: patched-deepseek
  rules: [request.echo-empty]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [deepseek]
  scenarios: [echo-depends-on-call-id]

- adapter: patched-deepseek
  rules: [request.echo-forbidden]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [cerebras, groq]
  scenarios: [chained-tool-calls, echo-after-user-turn, echo-on-text-turn, echo-rejected]

- adapter: patched-deepseek
  rules: [request.echo-forbidden]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [openai]
  scenarios: [details-sent-to-other-vendor]

- adapter: patched-deepseek
  rules: [request.echo-forbidden]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [cerebras, groq]
  scenarios: [streaming-tool-call-then-continuation]

- adapter: patched-deepseek
  rules: [request.header]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [opencode-go]
  scenarios: [session-header-missing]

- adapter: patched-deepseek
  rules: [request.role]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [dashscope]
  scenarios: [developer-role-rejected]

- adapter: patched-deepseek
  rules: [request.signature]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [gemini]
  scenarios: [chained-tool-calls, missing-reasoning, reader-failure, thought-signature-dropped, tool-failure]

- adapter: patched-deepseek
  rules: [request.signature]
  reason: ""
  via: [agent, ainvoke, astream, invoke, invoke-v1, stream, stream-v1]
  providers: [gemini]
  scenarios: [parallel-tool-calls]

- adapter: patched-deepseek
  rules: [request.signature]
  reason: ""
  via: [agent, astream, events, stream, stream-v1]
  providers: [gemini]
  scenarios: [streaming-tool-call-then-continuation]

- adapter: patched-deepseek
  rules: [request.structured-method]
  reason: ""
  via: [ainvoke, astream, invoke, invoke-v1, stream, stream-v1]
  providers: [deepseek]
  scenarios: [forced-tool-while-thinking, json-schema-unsupported]

- adapter: patched-deepseek
  rules: [request.text]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [deepseek]
  scenarios: [content-list-rejected]

- adapter: patched-deepseek
  rules: [request.text]
  reason: ""
  via: [agent, astream, stream]
  providers: [mistral]
  scenarios: [echo-after-user-turn, echo-on-text-turn]

- adapter: patched-deepseek
  rules: [request.tool-id-format]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [mistral]
  scenarios: [tool-id-format]

- adapter: patched-deepseek
  rules: [request.user-names]
  reason: ""
  via: [agent, ainvoke, astream, events, invoke, invoke-v1, stream, stream-v1]
  providers: [minimax]
  scenarios: [user-names-differ]
