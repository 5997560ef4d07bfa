# Known failures. --update-baseline rewrites this file. It keeps each `reason`, but not comments.
format: 1  # An entry stands for every combination of its lists. One with no adapter is about the provider.
checks: 3
known:
- adapter: langchain-anthropic
  rules: [message.broken-call-runs]
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [events, stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [messages-limit-before-input]

- adapter: langchain-anthropic
  rules: [message.broken-call-runs]
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [messages-limit-mid-call]

- adapter: langchain-anthropic
  rules: [message.broken-call-runs]
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [messages-schema-failed]

- adapter: langchain-anthropic
  rules: [message.broken-call-runs]
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [invoke, stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [truncated-args-repaired, turn-after-broken-call]

- adapter: langchain-anthropic
  rules: [message.broken-call-runs]
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against the wire.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [truncated-before-args]

- adapter: langchain-anthropic
  rules: [message.broken-call-runs]
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against the wire.
  via: [invoke, stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [truncated-number-beside-whole-call]

- adapter: langchain-anthropic
  rules: [message.cut-stream]
  reason: The class takes the end of the bytes for the end of the reply, with or without an end mark.
  via: [events, stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [messages-early-end]

- adapter: langchain-anthropic
  rules: [message.error-swallowed]
  reason: Structured output is parsed leniently, and the finish reason is not looked at.
  via: [invoke, stream]
  providers: [generic]
  protocols: [messages]
  scenarios: [structured-output-cut]

- adapter: langchain-anthropic
  rules: [message.field]
  reason: LangChain's v3 events keep only the last list of citations on a text.
  via: [events]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [messages-several-citations]

- adapter: langchain-anthropic
  rules: [message.finish-reason]
  reason: Merging chunks joins repeated strings, and the class reads the reason from one place only.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [messages-content-in-message-start]

- adapter: langchain-anthropic
  rules: [message.finish-reason]
  reason: Merging chunks joins repeated strings, and the class reads the reason from one place only.
  via: [stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [messages-stop-reason-repeated]

- adapter: langchain-anthropic
  rules: [message.raised]
  reason: The class and its SDK expect the specification's exact shapes, and raise on a reply that departs
    from them.
  via: [events, stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [messages-done-after-stop]

- adapter: langchain-anthropic
  rules: [message.tool-calls]
  reason: Calls are told apart by their index alone, and only the usual place for them is read.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [messages-content-in-message-start]

- adapter: langchain-anthropic
  rules: [message.usage]
  reason: Merging chunks adds their counts up, and the class reads counts from one place only.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [messages-content-in-message-start]

- adapter: langchain-anthropic
  rules: [message.usage]
  reason: Merging chunks adds their counts up, and the class reads counts from one place only.
  via: [events, stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [messages-cumulative-usage-frames, messages-stop-reason-repeated, messages-usage-only-at-start]

- adapter: langchain-anthropic
  rules: [request.block-fields]
  reason: An empty text block goes back as it came.
  via: [invoke, stream]
  providers: [generic]
  protocols: [messages]
  scenarios: [messages-unasked-thinking]

- adapter: langchain-anthropic
  rules: [request.block-order]
  reason: The assistant's blocks are rebuilt from the message, in another order.
  via: [events]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [messages-unasked-thinking]

- adapter: langchain-anthropic
  rules: [request.echo]
  reason: The class does not know that this provider needs the reasoning back, or did not read it.
  via: [events, invoke, stream]
  providers: [deepseek]
  protocols: [messages]
  scenarios: [history-edited]

- adapter: langchain-anthropic
  rules: [request.lacks]
  reason: What middleware removed from the message is sent from a stale copy in its content.
  via: [events, invoke, stream]
  providers: [generic]
  protocols: [messages]
  scenarios: [history-edited]

- adapter: langchain-anthropic
  rules: [request.lacks, request.tool-calls]
  reason: Calls go back from a stale copy in the content, after the message's own list has changed.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [reply-edited]

- adapter: langchain-anthropic
  rules: [request.tool-calls]
  reason: Calls go back from a stale copy in the content, after the message's own list has changed.
  via: [events, invoke, stream]
  providers: [generic]
  protocols: [messages]
  scenarios: [history-edited]

- adapter: langchain-deepseek
  rules: [message.broken-call-runs]
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [stream]
  providers: [generic]
  scenarios: [length-relabelled]

- adapter: langchain-deepseek
  rules: [message.broken-call-runs]
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [stream]
  providers: [deepseek, generic]
  scenarios: [truncated-args-repaired, truncated-number-beside-whole-call, turn-after-broken-call]

- adapter: langchain-deepseek
  rules: [message.broken-call-runs]
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  scenarios: [truncated-before-args]

- adapter: langchain-deepseek
  rules: [message.cut-stream]
  reason: The class takes the end of the bytes for the end of the reply, with or without an end mark.
  via: [events, stream]
  providers: [generic]
  scenarios: [eof-inside-tool-call]

- adapter: langchain-deepseek
  rules: [message.cut-stream]
  reason: The class takes the end of the bytes for the end of the reply, with or without an end mark.
  via: [events, stream]
  providers: [deepseek, generic]
  scenarios: [eof-taken-as-success]

- adapter: langchain-deepseek
  rules: [message.delta-order]
  reason: A frame with both reasoning and text is handed over with its text first.
  via: [events]
  providers: [deepseek, generic]
  scenarios: [json-mode-with-reasoning]

- adapter: langchain-deepseek
  rules: [message.delta-order]
  reason: A frame with both reasoning and text is handed over with its text first.
  via: [events]
  providers: [generic]
  scenarios: [json-schema-with-reasoning]

- adapter: langchain-deepseek
  rules: [message.error-swallowed]
  reason: The class looks for an error in one place only, so one that arrives elsewhere in a 200 is read
    as a reply.
  via: [events, stream]
  providers: [generic]
  scenarios: [error-as-sse-field]

- adapter: langchain-deepseek
  rules: [message.error-swallowed]
  reason: The class looks for an error in one place only, so one that arrives elsewhere in a 200 is read
    as a reply.
  via: [invoke, stream]
  providers: [generic]
  scenarios: [structured-output-cut]

- adapter: langchain-deepseek
  rules: [message.field]
  reason: The class copies only the fields that it knows, and `annotations` and `audio` are not among
    them.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [other-fields-dropped]

- adapter: langchain-deepseek
  rules: [message.finish-reason]
  reason: Merging chunks joins repeated strings, and the class reads the reason from one place only.
  via: [stream]
  providers: [generic]
  scenarios: [finish-joined, finish-on-every-frame]

- adapter: langchain-deepseek
  rules: [message.finish-reason]
  reason: Merging chunks joins repeated strings, and the class reads the reason from one place only.
  via: [events, stream]
  providers: [generic]
  scenarios: [finish-overwritten]

- adapter: langchain-deepseek
  rules: [message.raised]
  reason: The class and its SDK expect the specification's exact shapes, and raise on a reply that departs
    from them.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [custom-call-dropped]

- adapter: langchain-deepseek
  rules: [message.raised]
  reason: The class and its SDK expect the specification's exact shapes, and raise on a reply that departs
    from them.
  via: [events, stream]
  providers: [generic]
  scenarios: [reasoning-not-a-string, sse-empty-data]

- adapter: langchain-deepseek
  rules: [message.reasoning]
  reason: The class does not read every field in which reasoning arrives.
  via: [events, stream]
  providers: [generic]
  scenarios: [content-chunk-list]

- adapter: langchain-deepseek
  rules: [message.reasoning]
  reason: The class does not read every field in which reasoning arrives.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [details-echoed-in-pieces]

- adapter: langchain-deepseek
  rules: [message.refusal]
  reason: A streamed refusal does not reach the final message.
  via: [events, stream]
  providers: [generic]
  scenarios: [refusal]

- adapter: langchain-deepseek
  rules: [message.tool-arguments]
  reason: Fragments are joined as they come, even where a server repeats them or mislabels their call.
  via: [stream]
  providers: [generic]
  scenarios: [args-finalised-early]

- adapter: langchain-deepseek
  rules: [message.tool-calls]
  reason: Calls are told apart by their index alone, and only the usual place for them is read.
  via: [invoke]
  providers: [generic]
  scenarios: [call-in-second-choice]

- adapter: langchain-deepseek
  rules: [message.tool-calls]
  reason: Calls are told apart by their index alone, and only the usual place for them is read.
  via: [events]
  providers: [generic]
  scenarios: [index-always-zero, index-missing]

- adapter: langchain-deepseek
  rules: [message.tool-calls]
  reason: Calls are told apart by their index alone, and only the usual place for them is read.
  via: [events, stream]
  providers: [generic]
  scenarios: [index-drifts]

- adapter: langchain-deepseek
  rules: [message.tool-identity]
  reason: Merging chunks joins a repeated id or name, and v3 events let an empty one replace it.
  via: [stream]
  providers: [generic]
  scenarios: [args-summary-resent, repeated-id-name-joined]

- adapter: langchain-deepseek
  rules: [message.tool-identity]
  reason: Merging chunks joins a repeated id or name, and v3 events let an empty one replace it.
  via: [events]
  providers: [generic]
  scenarios: [empty-id-starts-new-call]

- adapter: langchain-deepseek
  rules: [message.tool-identity]
  reason: Merging chunks joins a repeated id or name, and v3 events let an empty one replace it.
  via: [events]
  providers: [deepseek, generic]
  scenarios: [empty-tool-fragment]

- adapter: langchain-deepseek
  rules: [message.usage]
  reason: Merging chunks adds their counts up, and the class reads counts from one place only.
  via: [events, stream]
  providers: [deepseek, generic]
  scenarios: [cumulative-usage-frames]

- adapter: langchain-deepseek
  rules: [message.usage]
  reason: Merging chunks adds their counts up, and the class reads counts from one place only.
  via: [events, stream]
  providers: [generic]
  scenarios: [usage-counted-twice, usage-inside-choice]

- adapter: langchain-deepseek
  rules: [request.echo]
  reason: The class does not know that this provider needs the reasoning back, or did not read it.
  via: [events, invoke, stream]
  providers: [deepseek]
  scenarios: [awkward-content, chained-tool-calls, content-list-rejected, details-sent-to-other-vendor,
    echo-after-user-turn, echo-as-content-block, echo-lost-in-merge, history-edited, reasoning-to-the-letter]

- adapter: langchain-deepseek
  rules: [request.echo]
  reason: The class does not know that this provider needs the reasoning back, or did not read it.
  via: [events, stream]
  providers: [deepseek]
  scenarios: [streaming-tool-call-then-continuation]

- adapter: langchain-deepseek
  rules: [request.echo-empty]
  reason: The class does not know that this provider needs the reasoning field even when it is empty.
  via: [events, invoke, stream]
  providers: [deepseek]
  scenarios: [echo-depends-on-call-id, echo-empty-dropped]

- adapter: langchain-deepseek
  rules: [request.images]
  reason: A tool message's list of parts is turned into a string, images and all.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [images-in-history]

- adapter: langchain-deepseek
  rules: [request.structured-method]
  reason: The default method of `with_structured_output` is one that this provider refuses.
  via: [invoke, stream]
  providers: [deepseek]
  scenarios: [forced-tool-while-thinking, json-schema-unsupported]

- adapter: langchain-deepseek
  rules: [request.text]
  reason: A tool message's list of parts is turned into a string of JSON.
  via: [events, invoke, stream]
  providers: [deepseek]
  scenarios: [content-list-rejected]

- adapter: langchain-deepseek
  rules: [request.text]
  reason: A tool message's list of parts is turned into a string of JSON.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  scenarios: [several-text-parts]

- adapter: langchain-deepseek
  rules: [request.tool-pairing]
  reason: An invalid call goes back with no result after it.
  via: [events, invoke]
  providers: [deepseek, generic]
  scenarios: [turn-after-broken-call]

- adapter: langchain-openai
  rules: [message.broken-call-runs]
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [stream]
  providers: [generic]
  scenarios: [length-relabelled]

- adapter: langchain-openai
  rules: [message.broken-call-runs]
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [events, stream]
  providers: [deepseek, generic]
  protocols: [responses]
  scenarios: [responses-call-cut-before-arguments]

- adapter: langchain-openai
  rules: [message.broken-call-runs]
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [stream]
  providers: [deepseek, generic]
  protocols: [responses]
  scenarios: [responses-incomplete-item-completed]

- adapter: langchain-openai
  rules: [message.broken-call-runs]
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [stream]
  providers: [deepseek, generic]
  protocols: [chat, responses]
  scenarios: [truncated-args-repaired, turn-after-broken-call]

- adapter: langchain-openai
  rules: [message.broken-call-runs]
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  scenarios: [truncated-before-args]

- adapter: langchain-openai
  rules: [message.broken-call-runs]
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against the wire.
  via: [events, stream]
  providers: [deepseek, generic]
  protocols: [responses]
  scenarios: [truncated-before-args]

- adapter: langchain-openai
  rules: [message.broken-call-runs]
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [stream]
  providers: [deepseek, generic]
  scenarios: [truncated-number-beside-whole-call]

- adapter: langchain-openai
  rules: [message.broken-call-runs]
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against the wire.
  via: [stream]
  providers: [deepseek, generic]
  protocols: [responses]
  scenarios: [truncated-number-beside-whole-call]

- adapter: langchain-openai
  rules: [message.cut-stream]
  reason: The class takes the end of the bytes for the end of the reply, with or without an end mark.
  via: [events, stream]
  providers: [generic]
  scenarios: [eof-inside-tool-call]

- adapter: langchain-openai
  rules: [message.cut-stream]
  reason: The class takes the end of the bytes for the end of the reply, with or without an end mark.
  via: [events, stream]
  providers: [deepseek, generic]
  scenarios: [eof-taken-as-success]

- adapter: langchain-openai
  rules: [message.cut-stream]
  reason: The class takes the end of the bytes for the end of the reply, with or without an end mark.
  via: [events, stream]
  providers: [deepseek, generic]
  protocols: [responses]
  scenarios: [responses-cut-stream]

- adapter: langchain-openai
  rules: [message.error-swallowed]
  reason: The class looks for an error in one place only, so one that arrives elsewhere in a 200 is read
    as a reply.
  via: [events, stream]
  providers: [generic]
  scenarios: [error-as-sse-field]

- adapter: langchain-openai
  rules: [message.error-swallowed]
  reason: Structured output is parsed leniently, and the finish reason is not looked at.
  via: [invoke, stream]
  providers: [generic]
  protocols: [responses]
  scenarios: [structured-output-cut]

- adapter: langchain-openai
  rules: [message.field]
  reason: The class copies only the fields that it knows, and `annotations` and `audio` are not among
    them.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [other-fields-dropped]

- adapter: langchain-openai
  rules: [message.finish-reason]
  reason: Merging chunks joins repeated strings, and the class reads the reason from one place only.
  via: [stream]
  providers: [generic]
  scenarios: [finish-joined, finish-on-every-frame]

- adapter: langchain-openai
  rules: [message.finish-reason]
  reason: Merging chunks joins repeated strings, and the class reads the reason from one place only.
  via: [events, stream]
  providers: [generic]
  scenarios: [finish-overwritten]

- adapter: langchain-openai
  rules: [message.raised]
  reason: The class and its SDK expect the specification's exact shapes, and raise on a reply that departs
    from them.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [custom-call-dropped]

- adapter: langchain-openai
  rules: [message.raised]
  reason: The class and its SDK expect the specification's exact shapes, and raise on a reply that departs
    from them.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  protocols: [responses]
  scenarios: [responses-terminal-output-empty]

- adapter: langchain-openai
  rules: [message.raised]
  reason: The class and its SDK expect the specification's exact shapes, and raise on a reply that departs
    from them.
  via: [events, stream]
  providers: [generic]
  scenarios: [sse-empty-data]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: The class does not read every field in which reasoning arrives.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [awkward-content, chained-tool-calls, details-echoed-in-pieces, echo-after-user-turn, echo-on-text-turn,
    history-edited, json-mode-with-reasoning, json-schema-with-reasoning, long-content, reasoning-field-renamed,
    reasoning-then-answer, resplit-text-and-reasoning, short-content]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: The class does not read every field in which reasoning arrives.
  via: [events, invoke, stream]
  providers: [deepseek]
  protocols: [chat, responses]
  scenarios: [awkward-content, chained-tool-calls, echo-after-user-turn, echo-on-text-turn, json-mode-with-reasoning,
    reasoning-then-answer, resplit-text-and-reasoning]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: The class does not read every field in which reasoning arrives.
  via: [events, stream]
  providers: [generic]
  scenarios: [content-chunk-list, multi-chunk-merge, reasoning-both-fields, reasoning-delta-repeated,
    reasoning-details-mirror, reasoning-not-a-string, reasoning-only-stop, streaming-tool-call-then-continuation]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: The class does not read every field in which reasoning arrives.
  via: [events, invoke, stream]
  providers: [deepseek]
  scenarios: [content-list-rejected]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: The class does not read every field in which reasoning arrives.
  via: [events, invoke, stream]
  providers: [deepseek]
  protocols: [responses]
  scenarios: [history-edited, json-schema-with-reasoning]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: The class does not read every field in which reasoning arrives.
  via: [events, stream]
  providers: [deepseek]
  protocols: [chat, responses]
  scenarios: [multi-chunk-merge, streaming-tool-call-then-continuation]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: The class does not read every field in which reasoning arrives.
  via: [events, stream]
  providers: [deepseek]
  protocols: [responses]
  scenarios: [reasoning-arrives-as-sent]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: The class does not read every field in which reasoning arrives.
  via: [events, stream]
  providers: [deepseek, generic]
  scenarios: [reasoning-arrives-as-sent]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: The class does not read every field in which reasoning arrives.
  via: [events, invoke, stream]
  providers: [deepseek]
  protocols: [responses]
  scenarios: [reasoning-to-the-letter]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: The class does not read every field in which reasoning arrives.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  scenarios: [reasoning-to-the-letter]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: The class does not read every field in which reasoning arrives.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  protocols: [responses]
  scenarios: [responses-raw-reasoning]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: The class does not read every field in which reasoning arrives.
  via: [invoke]
  providers: [generic]
  protocols: [responses]
  scenarios: [responses-reasoning-outside-output]

- adapter: langchain-openai
  rules: [message.reasoning]
  reason: The class does not read every field in which reasoning arrives.
  via: [events, invoke, stream]
  providers: [generic]
  protocols: [responses]
  scenarios: [responses-summary-and-raw]

- adapter: langchain-openai
  rules: [message.refusal]
  reason: A streamed refusal does not reach the final message.
  via: [events]
  providers: [generic]
  protocols: [responses]
  scenarios: [refusal]

- adapter: langchain-openai
  rules: [message.refusal]
  reason: A streamed refusal does not reach the final message.
  via: [events, stream]
  providers: [generic]
  scenarios: [refusal]

- adapter: langchain-openai
  rules: [message.refusal]
  reason: A streamed refusal does not reach the final message.
  via: [events]
  providers: [deepseek, generic]
  protocols: [responses]
  scenarios: [responses-refusal]

- adapter: langchain-openai
  rules: [message.text]
  reason: Text that comes only in a final event, with no deltas, is not read.
  via: [events, stream]
  providers: [deepseek, generic]
  protocols: [responses]
  scenarios: [responses-terminal-output-only, responses-text-only-in-done]

- adapter: langchain-openai
  rules: [message.tool-arguments]
  reason: Fragments are joined as they come, even where a server repeats them or mislabels their call.
  via: [stream]
  providers: [generic]
  scenarios: [args-finalised-early]

- adapter: langchain-openai
  rules: [message.tool-calls]
  reason: Calls are told apart by their index alone, and only the usual place for them is read.
  via: [invoke]
  providers: [generic]
  scenarios: [call-in-second-choice]

- adapter: langchain-openai
  rules: [message.tool-calls]
  reason: Calls are told apart by their index alone, and only the usual place for them is read.
  via: [events]
  providers: [generic]
  scenarios: [index-always-zero, index-missing]

- adapter: langchain-openai
  rules: [message.tool-calls]
  reason: Calls are told apart by their index alone, and only the usual place for them is read.
  via: [events, stream]
  providers: [generic]
  scenarios: [index-drifts]

- adapter: langchain-openai
  rules: [message.tool-identity]
  reason: Merging chunks joins a repeated id or name, and v3 events let an empty one replace it.
  via: [stream]
  providers: [generic]
  scenarios: [args-summary-resent, repeated-id-name-joined]

- adapter: langchain-openai
  rules: [message.tool-identity]
  reason: Merging chunks joins a repeated id or name, and v3 events let an empty one replace it.
  via: [events]
  providers: [generic]
  scenarios: [empty-id-starts-new-call]

- adapter: langchain-openai
  rules: [message.tool-identity]
  reason: Merging chunks joins a repeated id or name, and v3 events let an empty one replace it.
  via: [events]
  providers: [deepseek, generic]
  scenarios: [empty-tool-fragment]

- adapter: langchain-openai
  rules: [message.usage]
  reason: Merging chunks adds their counts up, and the class reads counts from one place only.
  via: [events, stream]
  providers: [deepseek, generic]
  scenarios: [cumulative-usage-frames]

- adapter: langchain-openai
  rules: [message.usage]
  reason: Merging chunks adds their counts up, and the class reads counts from one place only.
  via: [events, stream]
  providers: [generic]
  scenarios: [usage-counted-twice, usage-inside-choice]

- adapter: langchain-openai
  rules: [request.content-list]
  reason: Text parts are passed on as a list, whatever the provider takes.
  via: [events]
  providers: [deepseek]
  scenarios: [awkward-content, echo-on-text-turn, multi-turn, reasoning-to-the-letter, turn-after-broken-call]

- adapter: langchain-openai
  rules: [request.content-list]
  reason: Text parts are passed on as a list, whatever the provider takes.
  via: [events, invoke, stream]
  providers: [deepseek]
  scenarios: [content-list-rejected, echo-as-content-block, echo-lost-in-merge, history-edited]

- adapter: langchain-openai
  rules: [request.content-list]
  reason: Text parts are passed on as a list, whatever the provider takes.
  via: [events]
  providers: [deepseek]
  scenarios: [reply-edited]

- adapter: langchain-openai
  rules: [request.content-list]
  reason: Text parts are passed on as a list, whatever the provider takes.
  via: [events, invoke, stream]
  providers: [deepseek]
  scenarios: [several-text-parts]

- adapter: langchain-openai
  rules: [request.echo]
  reason: The class does not know that this provider needs the reasoning back, or did not read it.
  via: [events, invoke, stream]
  providers: [deepseek]
  scenarios: [awkward-content, chained-tool-calls, content-list-rejected, details-sent-to-other-vendor,
    echo-after-user-turn, echo-as-content-block, echo-lost-in-merge, history-edited, reasoning-to-the-letter]

- adapter: langchain-openai
  rules: [request.echo]
  reason: The class does not know that this provider needs the reasoning back, or did not read it.
  via: [events, stream]
  providers: [deepseek]
  scenarios: [streaming-tool-call-then-continuation]

- adapter: langchain-openai
  rules: [request.echo-empty]
  reason: The class does not know that this provider needs the reasoning field even when it is empty.
  via: [events, invoke, stream]
  providers: [deepseek]
  scenarios: [echo-depends-on-call-id, echo-empty-dropped]

- adapter: langchain-openai
  rules: [request.lacks]
  reason: What middleware removed from the message is sent from a stale copy in its content.
  via: [invoke, stream]
  providers: [deepseek, generic]
  protocols: [responses]
  scenarios: [history-edited]

- adapter: langchain-openai
  rules: [request.lacks, request.tool-calls]
  reason: Calls go back from a stale copy in the content, after the message's own list has changed.
  via: [invoke, stream]
  providers: [deepseek, generic]
  protocols: [responses]
  scenarios: [reply-edited]

- adapter: langchain-openai
  rules: [request.reasoning-pair]
  reason: A reasoning item goes back even when the item that followed it does not.
  via: [events, invoke, stream]
  providers: [generic]
  protocols: [responses]
  scenarios: [history-edited, responses-reasoning-only]

- adapter: langchain-openai
  rules: [request.results-follow]
  reason: Items go back in the order of the content, which can put one between a call and its output.
  via: [events, invoke, stream]
  providers: [deepseek]
  protocols: [responses]
  scenarios: [history-edited]

- adapter: langchain-openai
  rules: [request.results-follow]
  reason: Items go back in the order of the content, which can put one between a call and its output.
  via: [events, invoke, stream]
  providers: [deepseek]
  protocols: [responses]
  scenarios: [reply-edited]

- adapter: langchain-openai
  rules: [request.results-follow]
  reason: Items go back in the order of the content, which can put one between a call and its output.
  via: [events, invoke]
  providers: [deepseek]
  protocols: [responses]
  scenarios: [turn-after-broken-call]

- adapter: langchain-openai
  rules: [request.structured-method]
  reason: The default method of `with_structured_output` is one that this provider refuses.
  via: [invoke, stream]
  providers: [deepseek]
  scenarios: [forced-tool-while-thinking, json-schema-unsupported]

- adapter: langchain-openai
  rules: [request.token-limit]
  reason: ChatOpenAI renames `max_tokens` to `max_completion_tokens`, which this provider ignores.
  via: [events, invoke, stream]
  providers: [deepseek]
  scenarios: [token-cap]

- adapter: langchain-openai
  rules: [request.tool-arguments]
  reason: Arguments that did not arrive as a string go back as they came.
  via: [events]
  providers: [deepseek, generic]
  protocols: [responses]
  scenarios: [history-edited]

- adapter: langchain-openai
  rules: [request.tool-arguments]
  reason: In v3 events a call's block has no `arguments`, and goes back without them.
  via: [events]
  providers: [deepseek, generic]
  protocols: [responses]
  scenarios: [reply-edited]

- adapter: langchain-openai
  rules: [request.tool-calls]
  reason: Calls go back from a stale copy in the content, after the message's own list has changed.
  via: [invoke, stream]
  providers: [deepseek, generic]
  protocols: [responses]
  scenarios: [history-edited]

- adapter: langchain-openai
  rules: [request.tool-pairing]
  reason: An invalid call goes back with no result after it.
  via: [events]
  providers: [deepseek]
  protocols: [responses]
  scenarios: [turn-after-broken-call]

- adapter: langchain-openai
  rules: [request.tool-pairing]
  reason: An invalid call goes back with no result after it.
  via: [invoke]
  providers: [deepseek]
  protocols: [chat, responses]
  scenarios: [turn-after-broken-call]

- adapter: langchain-openai
  rules: [request.tool-pairing]
  reason: An invalid call goes back with no result after it.
  via: [events, invoke]
  providers: [generic]
  protocols: [chat, responses]
  scenarios: [turn-after-broken-call]

- adapter: patched-deepseek
  rules: [message.broken-call-runs]
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [stream]
  providers: [generic]
  scenarios: [length-relabelled]

- adapter: patched-deepseek
  rules: [message.broken-call-runs]
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [stream]
  providers: [deepseek, generic]
  scenarios: [truncated-args-repaired, truncated-number-beside-whole-call, turn-after-broken-call]

- adapter: patched-deepseek
  rules: [message.broken-call-runs]
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  scenarios: [truncated-before-args]

- adapter: patched-deepseek
  rules: [message.cut-stream]
  reason: The class takes the end of the bytes for the end of the reply, with or without an end mark.
  via: [events, stream]
  providers: [generic]
  scenarios: [eof-inside-tool-call]

- adapter: patched-deepseek
  rules: [message.cut-stream]
  reason: The class takes the end of the bytes for the end of the reply, with or without an end mark.
  via: [events, stream]
  providers: [deepseek, generic]
  scenarios: [eof-taken-as-success]

- adapter: patched-deepseek
  rules: [message.delta-order]
  reason: A frame with both reasoning and text is handed over with its text first.
  via: [events]
  providers: [deepseek, generic]
  scenarios: [json-mode-with-reasoning]

- adapter: patched-deepseek
  rules: [message.delta-order]
  reason: A frame with both reasoning and text is handed over with its text first.
  via: [events]
  providers: [generic]
  scenarios: [json-schema-with-reasoning]

- adapter: patched-deepseek
  rules: [message.error-swallowed]
  reason: The class looks for an error in one place only, so one that arrives elsewhere in a 200 is read
    as a reply.
  via: [events, stream]
  providers: [generic]
  scenarios: [error-as-sse-field]

- adapter: patched-deepseek
  rules: [message.error-swallowed]
  reason: The class looks for an error in one place only, so one that arrives elsewhere in a 200 is read
    as a reply.
  via: [invoke, stream]
  providers: [generic]
  scenarios: [structured-output-cut]

- adapter: patched-deepseek
  rules: [message.field]
  reason: The class copies only the fields that it knows, and `annotations` and `audio` are not among
    them.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [other-fields-dropped]

- adapter: patched-deepseek
  rules: [message.finish-reason]
  reason: Merging chunks joins repeated strings, and the class reads the reason from one place only.
  via: [stream]
  providers: [generic]
  scenarios: [finish-joined, finish-on-every-frame]

- adapter: patched-deepseek
  rules: [message.finish-reason]
  reason: Merging chunks joins repeated strings, and the class reads the reason from one place only.
  via: [events, stream]
  providers: [generic]
  scenarios: [finish-overwritten]

- adapter: patched-deepseek
  rules: [message.raised]
  reason: The class and its SDK expect the specification's exact shapes, and raise on a reply that departs
    from them.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [custom-call-dropped]

- adapter: patched-deepseek
  rules: [message.raised]
  reason: The class and its SDK expect the specification's exact shapes, and raise on a reply that departs
    from them.
  via: [events, stream]
  providers: [generic]
  scenarios: [reasoning-not-a-string, sse-empty-data]

- adapter: patched-deepseek
  rules: [message.reasoning]
  reason: The class does not read every field in which reasoning arrives.
  via: [events, stream]
  providers: [generic]
  scenarios: [content-chunk-list]

- adapter: patched-deepseek
  rules: [message.reasoning]
  reason: The class does not read every field in which reasoning arrives.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [details-echoed-in-pieces]

- adapter: patched-deepseek
  rules: [message.refusal]
  reason: A streamed refusal does not reach the final message.
  via: [events, stream]
  providers: [generic]
  scenarios: [refusal]

- adapter: patched-deepseek
  rules: [message.tool-arguments]
  reason: Fragments are joined as they come, even where a server repeats them or mislabels their call.
  via: [stream]
  providers: [generic]
  scenarios: [args-finalised-early]

- adapter: patched-deepseek
  rules: [message.tool-calls]
  reason: Calls are told apart by their index alone, and only the usual place for them is read.
  via: [invoke]
  providers: [generic]
  scenarios: [call-in-second-choice]

- adapter: patched-deepseek
  rules: [message.tool-calls]
  reason: Calls are told apart by their index alone, and only the usual place for them is read.
  via: [events]
  providers: [generic]
  scenarios: [index-always-zero, index-missing]

- adapter: patched-deepseek
  rules: [message.tool-calls]
  reason: Calls are told apart by their index alone, and only the usual place for them is read.
  via: [events, stream]
  providers: [generic]
  scenarios: [index-drifts]

- adapter: patched-deepseek
  rules: [message.tool-identity]
  reason: Merging chunks joins a repeated id or name, and v3 events let an empty one replace it.
  via: [stream]
  providers: [generic]
  scenarios: [args-summary-resent, repeated-id-name-joined]

- adapter: patched-deepseek
  rules: [message.tool-identity]
  reason: Merging chunks joins a repeated id or name, and v3 events let an empty one replace it.
  via: [events]
  providers: [generic]
  scenarios: [empty-id-starts-new-call]

- adapter: patched-deepseek
  rules: [message.tool-identity]
  reason: Merging chunks joins a repeated id or name, and v3 events let an empty one replace it.
  via: [events]
  providers: [deepseek, generic]
  scenarios: [empty-tool-fragment]

- adapter: patched-deepseek
  rules: [message.usage]
  reason: Merging chunks adds their counts up, and the class reads counts from one place only.
  via: [events, stream]
  providers: [deepseek, generic]
  scenarios: [cumulative-usage-frames]

- adapter: patched-deepseek
  rules: [message.usage]
  reason: Merging chunks adds their counts up, and the class reads counts from one place only.
  via: [events, stream]
  providers: [generic]
  scenarios: [usage-counted-twice, usage-inside-choice]

- adapter: patched-deepseek
  rules: [request.echo]
  reason: The class does not know that this provider needs the reasoning back, or did not read it.
  via: [events, invoke, stream]
  providers: [deepseek]
  scenarios: [echo-as-content-block, echo-lost-in-merge, history-edited]

- adapter: patched-deepseek
  rules: [request.echo-empty]
  reason: The class does not know that this provider needs the reasoning field even when it is empty.
  via: [events, invoke, stream]
  providers: [deepseek]
  scenarios: [echo-depends-on-call-id]

- adapter: patched-deepseek
  rules: [request.images]
  reason: A tool message's list of parts is turned into a string, images and all.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [images-in-history]

- adapter: patched-deepseek
  rules: [request.structured-method]
  reason: The default method of `with_structured_output` is one that this provider refuses.
  via: [invoke, stream]
  providers: [deepseek]
  scenarios: [forced-tool-while-thinking, json-schema-unsupported]

- adapter: patched-deepseek
  rules: [request.text]
  reason: A tool message's list of parts is turned into a string of JSON.
  via: [events, invoke, stream]
  providers: [deepseek]
  scenarios: [content-list-rejected]

- adapter: patched-deepseek
  rules: [request.text]
  reason: A tool message's list of parts is turned into a string of JSON.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  scenarios: [several-text-parts]

- adapter: patched-deepseek
  rules: [request.tool-pairing]
  reason: An invalid call goes back with no result after it.
  via: [events, invoke]
  providers: [deepseek, generic]
  scenarios: [turn-after-broken-call]
