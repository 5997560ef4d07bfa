# Known failures. --update-baseline rewrites this file. It keeps each `reason`, but not comments.
format: 1  # An entry stands for every combination of its lists. One with no adapter is about the provider.
checks: 3
known:
- adapter: langchain-anthropic
  rules: [message.raised]
  problem: The adapter raised JSONDecodeError on a readable reply.
  harm: breaks
  example: 'messages-done-after-stop, turn 1: expected a readable reply; got "JSONDecodeError: Expecting
    value: line 1 column 2 (char 1)"'
  reason: The class and its SDK expect the specification's exact shapes, and raise on a reply that departs
    from them.
  via: [events, stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [messages-done-after-stop]

- adapter: langchain-anthropic
  rules: [request.block-fields]
  problem: A text block is empty.
  harm: breaks
  example: 'messages-unasked-thinking, turn 2: expected no block; got empty text at messages.1.content.0'
  reason: An empty text block goes back as it came.
  via: [invoke, stream]
  providers: [generic]
  protocols: [messages]
  scenarios: [messages-unasked-thinking]

- adapter: langchain-anthropic
  rules: [request.block-order]
  problem: The blocks went back in another order.
  harm: breaks
  example: 'messages-unasked-thinking, turn 2: expected thinking 1, text; got text, thinking 1'
  reason: The assistant's blocks are rebuilt from the message, in another order.
  via: [events]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [messages-unasked-thinking]

- adapter: langchain-anthropic
  rules: [request.foreign-signature]
  problem: What another provider signed went to one that checks it.
  harm: breaks
  example: 'provider-change-after-thinking, turn 2: expected nothing; got "FdAubDk/XGbkvNj/rDBL3iJnSrgjpLw74UBcfC+6mhM="'
  reason: The class sends back what another provider issued, as if it were this one's.
  via: [events, invoke, stream]
  providers: [generic]
  protocols: [messages]
  scenarios: [provider-change-after-reasoning, provider-change-after-thinking]

- adapter: langchain-anthropic
  rules: [message.broken-call-runs]
  problem: Cut or broken arguments became a runnable call.
  harm: acts
  example: 'messages-limit-before-input, turn 1: expected a call that was cut before its arguments; got
    {}'
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [events, stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [messages-limit-before-input]

- adapter: langchain-anthropic
  rules: [message.broken-call-runs]
  problem: Cut or broken arguments became a runnable call.
  harm: acts
  example: 'messages-limit-mid-call, turn 1: expected "{\"city\": \"Par"; got {"city": "Par"}'
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [messages-limit-mid-call]

- adapter: langchain-anthropic
  rules: [message.broken-call-runs]
  problem: Cut or broken arguments became a runnable call.
  harm: acts
  example: 'truncated-before-args, turn 1: expected "{}"; got {}'
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [messages-schema-failed, truncated-before-args]

- adapter: langchain-anthropic
  rules: [message.broken-call-runs]
  problem: Cut or broken arguments became a runnable call.
  harm: acts
  example: 'turn-after-broken-call, turn 1: expected "{}"; got {}'
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [invoke, stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [truncated-args-repaired, truncated-number-beside-whole-call, turn-after-broken-call]

- adapter: langchain-anthropic
  rules: [message.cut-stream]
  problem: A cut stream was taken for a whole reply.
  harm: loses
  example: 'messages-early-end, turn 1: expected a stream that ends with no finish reason and no message_stop;
    got no exception'
  reason: The class takes the end of the bytes for the end of the reply, with or without an end mark.
  via: [events, stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [messages-early-end]

- adapter: langchain-anthropic
  rules: [message.error-swallowed]
  problem: A failed request came back as a message.
  harm: loses
  example: 'structured-output-cut, turn 1: expected no usable reply; got no exception'
  reason: Structured output is parsed leniently, and the finish reason is not looked at.
  via: [invoke, stream]
  providers: [generic]
  protocols: [messages]
  scenarios: [structured-output-cut]

- adapter: langchain-anthropic
  rules: [message.field]
  problem: The value of `cited_text`, `document_title`, `url` was lost.
  harm: loses
  example: 'messages-several-citations, turn 1: expected {"content_block_delta.delta[citations_delta].citation.cited_text":
    ["Paris is the capital.", "The government sits in Paris."], "content_block_delta.delta[citati…; got
    nothing'
  reason: LangChain's v3 events keep only the last list of citations on a text.
  via: [events]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [messages-several-citations]

- adapter: langchain-anthropic
  rules: [message.finish-reason]
  problem: The finish reason was lost.
  harm: loses
  example: 'messages-content-in-message-start, turn 1: expected tool_use; got nothing'
  reason: Merging chunks joins repeated strings, and the class reads the reason from one place only.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [messages-content-in-message-start]

- adapter: langchain-anthropic
  rules: [message.finish-reason]
  problem: Repeated finish reasons were joined.
  harm: loses
  example: 'messages-stop-reason-repeated, turn 1: expected end_turn; got end_turnend_turn'
  reason: Merging chunks joins repeated strings, and the class reads the reason from one place only.
  via: [stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [messages-stop-reason-repeated]

- adapter: langchain-anthropic
  rules: [message.tool-calls]
  problem: Tool calls were lost or merged.
  harm: loses
  example: 'messages-content-in-message-start, turn 1: expected [["get_weather", {"city": "Paris"}]];
    got nothing'
  reason: Calls are told apart by their index alone, and only the usual place for them is read.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [messages-content-in-message-start]

- adapter: langchain-anthropic
  rules: [request.lacks]
  problem: Text that had been removed, or must stay out, was sent to the provider.
  harm: loses
  example: 'history-edited, turn 3: expected nothing; got "logs/audit.log"'
  reason: Calls go back from a stale copy in the content, after the message's own list has changed.
  via: [events, invoke, stream]
  providers: [deepseek]
  protocols: [messages]
  scenarios: [history-edited]

- adapter: langchain-anthropic
  rules: [request.lacks]
  problem: Text that had been removed, or must stay out, was sent to the provider.
  harm: loses
  example: 'history-edited, turn 3: expected nothing; got "logs/audit.log"'
  reason: What middleware removed from the message is sent from a stale copy in its content.
  via: [events, invoke, stream]
  providers: [generic]
  protocols: [messages]
  scenarios: [history-edited]

- adapter: langchain-anthropic
  rules: [request.lacks]
  problem: Text that had been removed, or must stay out, was sent to the provider.
  harm: loses
  example: 'reply-edited, turn 2: expected nothing; got "logs/audit.log"'
  reason: Calls go back from a stale copy in the content, after the message's own list has changed.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [reply-edited]

- adapter: langchain-anthropic
  rules: [request.tool-calls]
  problem: Tool calls were dropped from the history or added.
  harm: loses
  example: 'reply-edited, turn 2: expected 1 calls; got 2'
  reason: Calls go back from a stale copy in the content, after the message's own list has changed.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [history-edited, reply-edited]

- adapter: langchain-anthropic
  rules: [request.tools]
  problem: A tool's definition was dropped or changed.
  harm: loses
  example: 'strict-tool, turn 1: expected set_alarm.strict: true; got nothing'
  reason: The class leaves `strict` out of a tool's definition.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [strict-tool]

- adapter: langchain-anthropic
  rules: [message.usage]
  problem: The usage was lost.
  harm: costs
  example: 'messages-content-in-message-start, turn 1: expected 65 tokens (41 in, 24 out); got no usage'
  reason: Merging chunks adds their counts up, and the class reads counts from one place only.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [messages-content-in-message-start]

- adapter: langchain-anthropic
  rules: [message.usage]
  problem: The usage of several frames was added up.
  harm: costs
  example: 'messages-stop-reason-repeated, turn 1: expected 13 tokens (11 in, 2 out), as totals on 3 frames;
    got 26 tokens (22 in, 4 out)'
  reason: Merging chunks adds their counts up, and the class reads counts from one place only.
  via: [events, stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [messages-cumulative-usage-frames, messages-stop-reason-repeated]

- adapter: langchain-anthropic
  rules: [message.usage]
  problem: The token counts were changed.
  harm: costs
  example: 'messages-usage-only-at-start, turn 1: expected 356 tokens (352 in, 4 out), as totals on 2
    frames; got 4 tokens (0 in, 4 out)'
  reason: Merging chunks adds their counts up, and the class reads counts from one place only.
  via: [events, stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [messages-usage-only-at-start]

- adapter: langchain-anthropic
  rules: [request.cache-marks]
  problem: A cache mark was dropped.
  harm: costs
  example: 'cache-marks-on-media-and-replies, turn 1: expected cache_control, on message 3; got no mark'
  reason: The class rebuilds some blocks, and leaves their cache marks out.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  protocols: [messages]
  scenarios: [cache-marks-on-media-and-replies]

- adapter: langchain-deepseek
  rules: [message.raised]
  problem: The adapter raised AttributeError on a readable reply.
  harm: breaks
  example: 'custom-call-dropped, turn 1: expected a readable reply; got "AttributeError: ''NoneType''
    object has no attribute ''get''"'
  reason: The class and its SDK expect the specification's exact shapes, and raise on a reply that departs
    from them.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [custom-call-dropped]

- adapter: langchain-deepseek
  rules: [message.raised]
  problem: The adapter raised TypeError on a readable reply.
  harm: breaks
  example: 'reasoning-not-a-string, turn 1: expected a readable reply; got "TypeError: additional_kwargs[\"reasoning_content\"]
    already exists in this message, but with a different type."'
  reason: The class and its SDK expect the specification's exact shapes, and raise on a reply that departs
    from them.
  via: [events, stream]
  providers: [generic]
  scenarios: [reasoning-not-a-string]

- adapter: langchain-deepseek
  rules: [message.raised]
  problem: The adapter raised JSONDecodeError on a readable reply.
  harm: breaks
  example: 'sse-empty-data, turn 1: expected a readable reply; got "JSONDecodeError: DeepSeek API returned
    an invalid response. Please check the API status and try again.: line 1 column 1 (char 0)"'
  reason: The class and its SDK expect the specification's exact shapes, and raise on a reply that departs
    from them.
  via: [events, stream]
  providers: [generic]
  scenarios: [sse-empty-data]

- adapter: langchain-deepseek
  rules: [message.tool-identity]
  problem: A tool call's id or name was changed.
  harm: breaks
  example: 'args-summary-resent, turn 1: expected {"id": "call_a", "name": "get_weather"}; got {"id":
    "call_a", "name": "get_weatherget_weather"}'
  reason: Merging chunks joins a repeated id or name, and v3 events let an empty one replace it.
  via: [stream]
  providers: [generic]
  scenarios: [args-summary-resent, repeated-id-name-joined]

- adapter: langchain-deepseek
  rules: [message.tool-identity]
  problem: A tool call's id or name was blanked.
  harm: breaks
  example: 'empty-id-starts-new-call, turn 1: expected {"id": "call_a", "name": "get_weather"}; got {"id":
    "", "name": "get_weather"}'
  reason: Merging chunks joins a repeated id or name, and v3 events let an empty one replace it.
  via: [events]
  providers: [generic]
  scenarios: [empty-id-starts-new-call]

- adapter: langchain-deepseek
  rules: [message.tool-identity]
  problem: A tool call's id or name was blanked.
  harm: breaks
  example: 'empty-tool-fragment, turn 1: expected {"id": "call0Ab12", "name": "get_weather"}; got {"id":
    "", "name": ""}'
  reason: Merging chunks joins a repeated id or name, and v3 events let an empty one replace it.
  via: [events]
  providers: [deepseek, generic]
  scenarios: [empty-tool-fragment]

- adapter: langchain-deepseek
  rules: [request.echo]
  problem: The reasoning was not sent back.
  harm: breaks
  example: 'long-content, turn 2: expected the reasoning in reasoning_content; got none'
  reason: The class does not know that this provider needs the reasoning back, or did not read it.
  via: [events, invoke, stream]
  providers: [deepseek]
  scenarios: [awkward-content, chained-tool-calls, content-list-rejected, echo-after-user-turn, history-edited,
    long-content, reasoning-to-the-letter, short-content]

- adapter: langchain-deepseek
  rules: [request.echo]
  problem: The reasoning was not sent back.
  harm: breaks
  example: 'streaming-tool-call-then-continuation, turn 2: expected the reasoning in reasoning_content;
    got none'
  reason: The class does not know that this provider needs the reasoning back, or did not read it.
  via: [events, stream]
  providers: [deepseek]
  scenarios: [streaming-tool-call-then-continuation]

- adapter: langchain-deepseek
  rules: [request.echo-empty]
  problem: A message without reasoning went back without the empty field.
  harm: breaks
  example: 'echo-empty-dropped, turn 2: expected "reasoning_content":""; got no such field'
  reason: The class does not know that this provider needs the reasoning field even when it is empty.
  via: [events, invoke, stream]
  providers: [deepseek]
  scenarios: [echo-depends-on-call-id, echo-empty-dropped, provider-change-after-signed-call]

- adapter: langchain-deepseek
  rules: [request.structured-method]
  problem: Structured output was asked for in a way that the provider refuses.
  harm: breaks
  example: 'json-schema-unsupported, turn 1: expected auto, or thinking off; got a forced tool choice'
  reason: The default method of `with_structured_output` is one that this provider refuses.
  via: [invoke, stream]
  providers: [deepseek]
  scenarios: [forced-tool-while-thinking, json-schema-unsupported]

- adapter: langchain-deepseek
  rules: [request.tool-pairing]
  problem: A tool call is not followed by its result.
  harm: breaks
  example: 'turn-after-broken-call, turn 3: expected a tool message for "call_2_1"; got none'
  reason: An invalid call goes back with no result after it.
  via: [events, invoke]
  providers: [deepseek, generic]
  scenarios: [turn-after-broken-call]

- adapter: langchain-deepseek
  rules: [message.broken-call-runs]
  problem: Cut or broken arguments became a runnable call.
  harm: acts
  example: 'length-relabelled, turn 1: expected "{\"path\":\"data/a"; got {"path": "data/a"}'
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [stream]
  providers: [generic]
  scenarios: [length-relabelled]

- adapter: langchain-deepseek
  rules: [message.broken-call-runs]
  problem: Cut or broken arguments became a runnable call.
  harm: acts
  example: 'turn-after-broken-call, turn 1: expected "{\"path\":\"data/a"; got {"path": "data/a"}'
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [stream]
  providers: [deepseek, generic]
  scenarios: [truncated-args-repaired, truncated-number-beside-whole-call, turn-after-broken-call]

- adapter: langchain-deepseek
  rules: [message.broken-call-runs]
  problem: Cut or broken arguments became a runnable call.
  harm: acts
  example: 'truncated-before-args, turn 1: expected a call that was cut before its arguments; got {}'
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  scenarios: [truncated-before-args]

- adapter: langchain-deepseek
  rules: [message.tool-arguments]
  problem: A tool call's arguments were changed.
  harm: acts
  example: 'args-finalised-early, turn 1: expected {"city": "Paris"}; got {}'
  reason: Fragments are joined as they come, even where a server repeats them or mislabels their call.
  via: [stream]
  providers: [generic]
  scenarios: [args-finalised-early]

- adapter: langchain-deepseek
  rules: [message.tool-calls]
  problem: Tool calls were lost or merged.
  harm: acts
  example: 'index-missing, turn 1: expected [["get_weather", {"city": "Paris"}], ["get_time", {"city":
    "Lima"}]]; got [["get_time", "{\"city\":\"Paris\"}{\"city\":\"Lima\"}"]]'
  reason: Calls are told apart by their index alone, and only the usual place for them is read.
  via: [events]
  providers: [generic]
  scenarios: [index-always-zero, index-missing]

- adapter: langchain-deepseek
  rules: [message.tool-calls]
  problem: Tool calls were split or made up.
  harm: acts
  example: 'index-drifts, turn 1: expected [["get_weather", {"city": "Paris"}]]; got [["get_weather",
    {"city": "Pa"}], [null, "ris\"}"]]'
  reason: Calls are told apart by their index alone, and only the usual place for them is read.
  via: [events, stream]
  providers: [generic]
  scenarios: [index-drifts]

- adapter: langchain-deepseek
  rules: [message.cut-stream]
  problem: A cut stream was taken for a whole reply.
  harm: loses
  example: 'eof-inside-tool-call, turn 1: expected a stream that ends with no finish reason and no [DONE];
    got no exception'
  reason: The class takes the end of the bytes for the end of the reply, with or without an end mark.
  via: [events, stream]
  providers: [generic]
  scenarios: [eof-inside-tool-call]

- adapter: langchain-deepseek
  rules: [message.cut-stream]
  problem: A cut stream was taken for a whole reply.
  harm: loses
  example: 'eof-taken-as-success, turn 1: expected a stream that ends with no finish reason and no [DONE];
    got no exception'
  reason: The class takes the end of the bytes for the end of the reply, with or without an end mark.
  via: [events, stream]
  providers: [deepseek, generic]
  scenarios: [eof-taken-as-success]

- adapter: langchain-deepseek
  rules: [message.error-swallowed]
  problem: A failed request came back as a message.
  harm: loses
  example: 'error-as-sse-field, turn 1: expected "The context is full."; got no exception'
  reason: The class looks for an error in one place only, so one that arrives elsewhere in a 200 is read
    as a reply.
  via: [events, stream]
  providers: [generic]
  scenarios: [error-as-sse-field]

- adapter: langchain-deepseek
  rules: [message.error-swallowed]
  problem: A failed request came back as a message.
  harm: loses
  example: 'structured-output-cut, turn 1: expected no usable reply; got no exception'
  reason: The class looks for an error in one place only, so one that arrives elsewhere in a 200 is read
    as a reply.
  via: [invoke, stream]
  providers: [generic]
  scenarios: [structured-output-cut]

- adapter: langchain-deepseek
  rules: [message.field]
  problem: The value of `annotations` was lost.
  harm: loses
  example: 'other-fields-dropped, turn 1: expected {"choices.delta.annotations.url_citation.url": "https://louvre.example/hours",
    "choices.delta.annotations.url_citation.title": "Opening hours"}; got nothing'
  reason: The class copies only the fields that it knows, and `annotations` and `audio` are not among
    them.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [other-fields-dropped]

- adapter: langchain-deepseek
  rules: [message.finish-reason]
  problem: Repeated finish reasons were joined.
  harm: loses
  example: 'finish-joined, turn 1: expected stop; got stopstop'
  reason: Merging chunks joins repeated strings, and the class reads the reason from one place only.
  via: [stream]
  providers: [generic]
  scenarios: [finish-joined, finish-on-every-frame, finish-overwritten]

- adapter: langchain-deepseek
  rules: [message.finish-reason]
  problem: The finish reason was changed.
  harm: loses
  example: 'finish-overwritten, turn 1: expected tool_calls; got stop'
  reason: Merging chunks joins repeated strings, and the class reads the reason from one place only.
  via: [events]
  providers: [generic]
  scenarios: [finish-overwritten]

- adapter: langchain-deepseek
  rules: [message.reasoning]
  problem: The reasoning was lost.
  harm: loses
  example: 'content-chunk-list, turn 1: expected "France → Paris.\n"; got nothing'
  reason: The class does not read every field in which reasoning arrives.
  via: [events, stream]
  providers: [generic]
  scenarios: [content-chunk-list]

- adapter: langchain-deepseek
  rules: [message.reasoning]
  problem: The reasoning was lost.
  harm: loses
  example: 'details-echoed-in-pieces, turn 1: expected "I need the tool.\n"; got nothing'
  reason: The class does not read every field in which reasoning arrives.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [details-echoed-in-pieces]

- adapter: langchain-deepseek
  rules: [message.refusal]
  problem: The model's refusal was lost.
  harm: loses
  example: 'refusal, turn 1: expected "I can’t help with that."; got nothing'
  reason: A streamed refusal does not reach the final message.
  via: [events, stream]
  providers: [generic]
  scenarios: [refusal]

- adapter: langchain-deepseek
  rules: [message.tool-calls]
  problem: Tool calls were lost or merged.
  harm: loses
  example: 'call-in-second-choice, turn 1: expected [["get_weather", {"city": "Paris"}]]; got nothing'
  reason: Calls are told apart by their index alone, and only the usual place for them is read.
  via: [invoke]
  providers: [generic]
  scenarios: [call-in-second-choice]

- adapter: langchain-deepseek
  rules: [request.files]
  problem: The documents, audio or video of a tool message were dropped, changed or reordered.
  harm: loses
  example: 'document-in-result, turn 2: expected ["data:application/pdf;base64,JVBERi0xLjQKMSAwIG9iajw8L1RpdGxlKExlYXNlKT4+ZW5kb2JqCiUlRU9GCg=="];
    got nothing'
  reason: A tool message's list of parts is turned into a string, documents and all.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  scenarios: [document-in-result]

- adapter: langchain-deepseek
  rules: [request.images]
  problem: The images of a tool message were dropped, changed or reordered.
  harm: loses
  example: 'images-in-history, turn 2: expected ["data:image/gif;base64,R0lGODlhAQABAIAAAAD/AP///yH5BAAAAAAALAAAAAABAAEAAAICRAEAOw=="];
    got nothing'
  reason: A tool message's list of parts is turned into a string, images and all.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  scenarios: [images-in-history]

- adapter: langchain-deepseek
  rules: [request.text]
  problem: The text of a tool message was changed.
  harm: loses
  example: 'cache-marks, turn 2: expected "18 °C"; got "[{\"type\": \"text\", \"text\": \"18 \\u00b0C\"}]"'
  reason: A tool message's list of parts is turned into a string of JSON.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [cache-breakpoints, cache-marks]

- adapter: langchain-deepseek
  rules: [request.text]
  problem: The text of a tool message was changed.
  harm: loses
  example: 'content-list-rejected, turn 2: expected "18 °C, dry\n"; got "[{\"type\": \"text\", \"text\":
    \"18 \\u00b0C, dry\\n\"}]"'
  reason: A tool message's list of parts is turned into a string of JSON.
  via: [events, invoke, stream]
  providers: [deepseek]
  scenarios: [content-list-rejected]

- adapter: langchain-deepseek
  rules: [request.text]
  problem: The text of a tool message was changed.
  harm: loses
  example: 'several-text-parts, turn 2: expected "Station 7\n18 °C"; got "[{\"type\": \"text\", \"text\":
    \"Station 7\"}, {\"type\": \"text\", \"text\": \"18 \\u00b0C\"}]"'
  reason: A tool message's list of parts is turned into a string of JSON.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  scenarios: [long-result-in-parts, several-text-parts]

- adapter: langchain-deepseek
  rules: [message.usage]
  problem: The usage of several frames was added up.
  harm: costs
  example: 'cumulative-usage-frames, turn 1: expected 15 tokens (11 in, 4 out), as totals on 5 frames;
    got 69 tokens (55 in, 14 out)'
  reason: Merging chunks adds their counts up, and the class reads counts from one place only.
  via: [events, stream]
  providers: [deepseek, generic]
  scenarios: [cumulative-usage-frames]

- adapter: langchain-deepseek
  rules: [message.usage]
  problem: The usage of several frames was added up.
  harm: costs
  example: 'usage-counted-twice, turn 1: expected 14 tokens (12 in, 2 out), as totals on 2 frames; got
    28 tokens (24 in, 4 out)'
  reason: Merging chunks adds their counts up, and the class reads counts from one place only.
  via: [events, stream]
  providers: [generic]
  scenarios: [usage-counted-twice]

- adapter: langchain-deepseek
  rules: [message.usage]
  problem: The usage was lost.
  harm: costs
  example: 'usage-inside-choice, turn 1: expected 14 tokens (12 in, 2 out); got no usage'
  reason: Merging chunks adds their counts up, and the class reads counts from one place only.
  via: [events, stream]
  providers: [generic]
  scenarios: [usage-inside-choice]

- adapter: langchain-deepseek
  rules: [message.usage-details]
  problem: Cached, reasoning or audio counts were lost or changed.
  harm: costs
  example: 'cache-counts-in-anthropics-names, turn 1: expected cached 3000, cache_write 900; got cached
    absent, cache_write absent'
  reason: The class reads cache counts only under OpenAI's names.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [cache-counts-in-anthropics-names]

- adapter: langchain-deepseek
  rules: [request.cache-marks]
  problem: A cache mark was dropped.
  harm: costs
  example: 'cache-marks-on-media-and-replies, turn 1: expected cache_control with ttl 1h, on message 1;
    got no mark'
  reason: The class rebuilds some blocks, and leaves their cache marks out.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [cache-marks-on-media-and-replies]

- adapter: langchain-deepseek
  rules: [message.delta-order]
  problem: Reasoning was streamed after the text that it preceded.
  harm: cosmetic
  example: 'json-mode-with-reasoning, turn 1: expected reasoning first; got text first'
  reason: A frame with both reasoning and text is handed over with its text first.
  via: [events]
  providers: [deepseek, generic]
  scenarios: [json-mode-with-reasoning]

- adapter: langchain-deepseek
  rules: [message.delta-order]
  problem: Reasoning was streamed after the text that it preceded.
  harm: cosmetic
  example: 'json-schema-with-reasoning, turn 1: expected reasoning first; got text first'
  reason: A frame with both reasoning and text is handed over with its text first.
  via: [events]
  providers: [generic]
  scenarios: [json-schema-with-reasoning]

- adapter: langchain-openai
  rules: [message.raised]
  problem: The adapter raised AttributeError on a readable reply.
  harm: breaks
  example: 'custom-call-dropped, turn 1: expected a readable reply; got "AttributeError: ''NoneType''
    object has no attribute ''get''"'
  reason: The class and its SDK expect the specification's exact shapes, and raise on a reply that departs
    from them.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [custom-call-dropped]

- adapter: langchain-openai
  rules: [message.raised]
  problem: The adapter raised TypeError on a readable reply.
  harm: breaks
  example: 'responses-terminal-output-empty, turn 1: expected a readable reply; got "TypeError: ''NoneType''
    object is not iterable"'
  reason: The class and its SDK expect the specification's exact shapes, and raise on a reply that departs
    from them.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  protocols: [responses]
  scenarios: [responses-terminal-output-empty]

- adapter: langchain-openai
  rules: [message.raised]
  problem: The adapter raised JSONDecodeError on a readable reply.
  harm: breaks
  example: 'sse-empty-data, turn 1: expected a readable reply; got "JSONDecodeError: Expecting value:
    line 1 column 1 (char 0)"'
  reason: The class and its SDK expect the specification's exact shapes, and raise on a reply that departs
    from them.
  via: [events, stream]
  providers: [generic]
  scenarios: [sse-empty-data]

- adapter: langchain-openai
  rules: [message.tool-identity]
  problem: A tool call's id or name was changed.
  harm: breaks
  example: 'args-summary-resent, turn 1: expected {"id": "call_a", "name": "get_weather"}; got {"id":
    "call_a", "name": "get_weatherget_weather"}'
  reason: Merging chunks joins a repeated id or name, and v3 events let an empty one replace it.
  via: [stream]
  providers: [generic]
  scenarios: [args-summary-resent, repeated-id-name-joined]

- adapter: langchain-openai
  rules: [message.tool-identity]
  problem: A tool call's id or name was blanked.
  harm: breaks
  example: 'empty-id-starts-new-call, turn 1: expected {"id": "call_a", "name": "get_weather"}; got {"id":
    "", "name": "get_weather"}'
  reason: Merging chunks joins a repeated id or name, and v3 events let an empty one replace it.
  via: [events]
  providers: [generic]
  scenarios: [empty-id-starts-new-call]

- adapter: langchain-openai
  rules: [message.tool-identity]
  problem: A tool call's id or name was blanked.
  harm: breaks
  example: 'empty-tool-fragment, turn 1: expected {"id": "call0Ab12", "name": "get_weather"}; got {"id":
    "", "name": ""}'
  reason: Merging chunks joins a repeated id or name, and v3 events let an empty one replace it.
  via: [events]
  providers: [deepseek, generic]
  scenarios: [empty-tool-fragment]

- adapter: langchain-openai
  rules: [request.content-list]
  problem: Text went as a list of parts where only a string is accepted.
  harm: breaks
  example: 'multi-turn, turn 2: expected a string; got a list, with the role assistant'
  reason: Text parts are passed on as a list, whatever the provider takes.
  via: [events]
  providers: [deepseek]
  scenarios: [awkward-content, document-inline, echo-on-text-turn, history-edited, long-content, multi-turn,
    provider-change-after-signed-call, reasoning-to-the-letter, reply-edited, short-content, system-after-user,
    turn-after-broken-call]

- adapter: langchain-openai
  rules: [request.content-list]
  problem: Text went as a list of parts where only a string is accepted.
  harm: breaks
  example: 'several-text-parts, turn 2: expected a string; got a list, with the role tool'
  reason: Text parts are passed on as a list, whatever the provider takes.
  via: [events, invoke, stream]
  providers: [deepseek]
  scenarios: [content-list-rejected, echo-as-content-block, echo-lost-in-merge, long-result-in-parts,
    provider-change-after-encrypted-reasoning, several-text-parts]

- adapter: langchain-openai
  rules: [request.echo]
  problem: The reasoning was not sent back.
  harm: breaks
  example: 'long-content, turn 2: expected the reasoning in reasoning_content; got none'
  reason: The class does not know that this provider needs the reasoning back, or did not read it.
  via: [events, invoke, stream]
  providers: [deepseek]
  scenarios: [awkward-content, chained-tool-calls, content-list-rejected, echo-after-user-turn, history-edited,
    long-content, reasoning-to-the-letter, short-content]

- adapter: langchain-openai
  rules: [request.echo]
  problem: The reasoning was not sent back.
  harm: breaks
  example: 'streaming-tool-call-then-continuation, turn 2: expected the reasoning in reasoning_content;
    got none'
  reason: The class does not know that this provider needs the reasoning back, or did not read it.
  via: [events, stream]
  providers: [deepseek]
  scenarios: [streaming-tool-call-then-continuation]

- adapter: langchain-openai
  rules: [request.echo-empty]
  problem: A message without reasoning went back without the empty field.
  harm: breaks
  example: 'echo-empty-dropped, turn 2: expected "reasoning_content":""; got no such field'
  reason: The class does not know that this provider needs the reasoning field even when it is empty.
  via: [events, invoke, stream]
  providers: [deepseek]
  scenarios: [echo-depends-on-call-id, echo-empty-dropped, provider-change-after-signed-call]

- adapter: langchain-openai
  rules: [request.foreign-signature]
  problem: What another provider signed went to one that checks it.
  harm: breaks
  example: 'provider-change-after-encrypted-reasoning, turn 2: expected nothing; got "rs_38d3a7cdc3e4ed610"'
  reason: The class sends back what another provider issued, as if it were this one's.
  via: [events, invoke, stream]
  providers: [generic]
  protocols: [responses]
  scenarios: [provider-change-after-encrypted-reasoning]

- adapter: langchain-openai
  rules: [request.reasoning-pair]
  problem: Reasoning went back without the item that followed it.
  harm: breaks
  example: 'history-edited, turn 3: expected both, with their ids; got one without the other'
  reason: A reasoning item goes back even when the item that followed it does not.
  via: [events, invoke, stream]
  providers: [generic]
  protocols: [responses]
  scenarios: [history-edited, responses-reasoning-only]

- adapter: langchain-openai
  rules: [request.results-follow]
  problem: Another item stands between a call and its output.
  harm: breaks
  example: 'reply-edited, turn 2: expected only calls and outputs; got a message'
  reason: Items go back in the order of the content, which can put one between a call and its output.
  via: [events, invoke, stream]
  providers: [deepseek]
  protocols: [responses]
  scenarios: [history-edited, reply-edited]

- adapter: langchain-openai
  rules: [request.results-follow]
  problem: Another item stands between a call and its output.
  harm: breaks
  example: 'turn-after-broken-call, turn 3: expected only calls and outputs; got a message'
  reason: Items go back in the order of the content, which can put one between a call and its output.
  via: [events, invoke]
  providers: [deepseek]
  protocols: [responses]
  scenarios: [turn-after-broken-call]

- adapter: langchain-openai
  rules: [request.stored-id]
  problem: An item is named by an id that the server did not issue.
  harm: breaks
  example: 'provider-change-after-reasoning, turn 2: expected an issued id; got "rs_152bef87316536760"'
  reason: The class sends back what another provider issued, as if it were this one's.
  via: [events, stream]
  providers: [generic]
  protocols: [responses]
  scenarios: [provider-change-after-reasoning]

- adapter: langchain-openai
  rules: [request.structured-method]
  problem: Structured output was asked for in a way that the provider refuses.
  harm: breaks
  example: 'json-schema-unsupported, turn 1: expected JSON mode or a tool; got json_schema'
  reason: The default method of `with_structured_output` is one that this provider refuses.
  via: [invoke, stream]
  providers: [deepseek]
  scenarios: [forced-tool-while-thinking, json-schema-unsupported]

- adapter: langchain-openai
  rules: [request.tool-arguments]
  problem: Arguments went back as no string.
  harm: breaks
  example: 'history-edited, turn 3: expected JSON text; got nothing'
  reason: Arguments that did not arrive as a string go back as they came.
  via: [events]
  providers: [deepseek, generic]
  protocols: [responses]
  scenarios: [history-edited]

- adapter: langchain-openai
  rules: [request.tool-arguments]
  problem: Arguments went back as no string.
  harm: breaks
  example: 'reply-edited, turn 2: expected JSON text; got nothing'
  reason: In v3 events a call's block has no `arguments`, and goes back without them.
  via: [events]
  providers: [deepseek, generic]
  protocols: [responses]
  scenarios: [reply-edited]

- adapter: langchain-openai
  rules: [request.tool-pairing]
  problem: A tool call is not followed by its result.
  harm: breaks
  example: 'turn-after-broken-call, turn 3: expected an output for "call_2_1"; got none'
  reason: An invalid call goes back with no result after it.
  via: [events]
  providers: [deepseek]
  protocols: [responses]
  scenarios: [turn-after-broken-call]

- adapter: langchain-openai
  rules: [request.tool-pairing]
  problem: A tool call is not followed by its result.
  harm: breaks
  example: 'turn-after-broken-call, turn 3: expected an output for "call_2_1"; got none'
  reason: An invalid call goes back with no result after it.
  via: [invoke]
  providers: [deepseek]
  protocols: [chat, responses]
  scenarios: [turn-after-broken-call]

- adapter: langchain-openai
  rules: [request.tool-pairing]
  problem: A tool call is not followed by its result.
  harm: breaks
  example: 'turn-after-broken-call, turn 3: expected an output for "call_2_1"; got none'
  reason: An invalid call goes back with no result after it.
  via: [events, invoke]
  providers: [generic]
  protocols: [chat, responses]
  scenarios: [turn-after-broken-call]

- adapter: langchain-openai
  rules: [message.broken-call-runs]
  problem: Cut or broken arguments became a runnable call.
  harm: acts
  example: 'length-relabelled, turn 1: expected "{\"path\":\"data/a"; got {"path": "data/a"}'
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [stream]
  providers: [generic]
  scenarios: [length-relabelled]

- adapter: langchain-openai
  rules: [message.broken-call-runs]
  problem: Cut or broken arguments became a runnable call.
  harm: acts
  example: 'responses-call-cut-before-arguments, turn 1: expected a call that was cut before its arguments;
    got {}'
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [events, stream]
  providers: [deepseek, generic]
  protocols: [responses]
  scenarios: [responses-call-cut-before-arguments]

- adapter: langchain-openai
  rules: [message.broken-call-runs]
  problem: Cut or broken arguments became a runnable call.
  harm: acts
  example: 'responses-incomplete-item-completed, turn 1: expected "{\"city\":\"Par"; got {"city": "Par"}'
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [stream]
  providers: [deepseek, generic]
  protocols: [responses]
  scenarios: [responses-incomplete-item-completed]

- adapter: langchain-openai
  rules: [message.broken-call-runs]
  problem: Cut or broken arguments became a runnable call.
  harm: acts
  example: 'turn-after-broken-call, turn 1: expected "{\"path\":\"data/a"; got {"path": "data/a"}'
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [stream]
  providers: [deepseek, generic]
  protocols: [chat, responses]
  scenarios: [truncated-args-repaired, truncated-number-beside-whole-call, turn-after-broken-call]

- adapter: langchain-openai
  rules: [message.broken-call-runs]
  problem: Cut or broken arguments became a runnable call.
  harm: acts
  example: 'truncated-before-args, turn 1: expected a call that was cut before its arguments; got {}'
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [events, stream]
  providers: [deepseek, generic]
  protocols: [chat, responses]
  scenarios: [truncated-before-args]

- adapter: langchain-openai
  rules: [message.broken-call-runs]
  problem: Cut or broken arguments became a runnable call.
  harm: acts
  example: 'truncated-before-args, turn 1: expected a call that was cut before its arguments; got {}'
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [invoke]
  providers: [deepseek, generic]
  scenarios: [truncated-before-args]

- adapter: langchain-openai
  rules: [message.tool-arguments]
  problem: A tool call's arguments were changed.
  harm: acts
  example: 'args-finalised-early, turn 1: expected {"city": "Paris"}; got {}'
  reason: Fragments are joined as they come, even where a server repeats them or mislabels their call.
  via: [stream]
  providers: [generic]
  scenarios: [args-finalised-early]

- adapter: langchain-openai
  rules: [message.tool-calls]
  problem: Tool calls were lost or merged.
  harm: acts
  example: 'index-missing, turn 1: expected [["get_weather", {"city": "Paris"}], ["get_time", {"city":
    "Lima"}]]; got [["get_time", "{\"city\":\"Paris\"}{\"city\":\"Lima\"}"]]'
  reason: Calls are told apart by their index alone, and only the usual place for them is read.
  via: [events]
  providers: [generic]
  scenarios: [index-always-zero, index-missing]

- adapter: langchain-openai
  rules: [message.tool-calls]
  problem: Tool calls were split or made up.
  harm: acts
  example: 'index-drifts, turn 1: expected [["get_weather", {"city": "Paris"}]]; got [["get_weather",
    {"city": "Pa"}], [null, "ris\"}"]]'
  reason: Calls are told apart by their index alone, and only the usual place for them is read.
  via: [events, stream]
  providers: [generic]
  scenarios: [index-drifts]

- adapter: langchain-openai
  rules: [message.cut-stream]
  problem: A cut stream was taken for a whole reply.
  harm: loses
  example: 'eof-inside-tool-call, turn 1: expected a stream that ends with no finish reason and no [DONE];
    got no exception'
  reason: The class takes the end of the bytes for the end of the reply, with or without an end mark.
  via: [events, stream]
  providers: [generic]
  scenarios: [eof-inside-tool-call]

- adapter: langchain-openai
  rules: [message.cut-stream]
  problem: A cut stream was taken for a whole reply.
  harm: loses
  example: 'eof-taken-as-success, turn 1: expected a stream that ends with no finish reason and no [DONE];
    got no exception'
  reason: The class takes the end of the bytes for the end of the reply, with or without an end mark.
  via: [events, stream]
  providers: [deepseek, generic]
  scenarios: [eof-taken-as-success]

- adapter: langchain-openai
  rules: [message.cut-stream]
  problem: A cut stream was taken for a whole reply.
  harm: loses
  example: 'responses-cut-stream, turn 1: expected a stream that ends with no finish reason and no terminal
    event; got no exception'
  reason: The class takes the end of the bytes for the end of the reply, with or without an end mark.
  via: [events, stream]
  providers: [deepseek, generic]
  protocols: [responses]
  scenarios: [responses-cut-stream]

- adapter: langchain-openai
  rules: [message.error-swallowed]
  problem: A failed request came back as a message.
  harm: loses
  example: 'error-as-sse-field, turn 1: expected "The context is full."; got no exception'
  reason: The class looks for an error in one place only, so one that arrives elsewhere in a 200 is read
    as a reply.
  via: [events, stream]
  providers: [generic]
  scenarios: [error-as-sse-field]

- adapter: langchain-openai
  rules: [message.error-swallowed]
  problem: A failed request came back as a message.
  harm: loses
  example: 'structured-output-cut, turn 1: expected no usable reply; got no exception'
  reason: Structured output is parsed leniently, and the finish reason is not looked at.
  via: [invoke, stream]
  providers: [generic]
  protocols: [responses]
  scenarios: [structured-output-cut]

- adapter: langchain-openai
  rules: [message.field]
  problem: The value of `annotations` was lost.
  harm: loses
  example: 'other-fields-dropped, turn 1: expected {"choices.delta.annotations.url_citation.url": "https://louvre.example/hours",
    "choices.delta.annotations.url_citation.title": "Opening hours"}; got nothing'
  reason: The class copies only the fields that it knows, and `annotations` and `audio` are not among
    them.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [other-fields-dropped]

- adapter: langchain-openai
  rules: [message.finish-reason]
  problem: Repeated finish reasons were joined.
  harm: loses
  example: 'finish-joined, turn 1: expected stop; got stopstop'
  reason: Merging chunks joins repeated strings, and the class reads the reason from one place only.
  via: [stream]
  providers: [generic]
  scenarios: [finish-joined, finish-on-every-frame, finish-overwritten]

- adapter: langchain-openai
  rules: [message.finish-reason]
  problem: The finish reason was changed.
  harm: loses
  example: 'finish-overwritten, turn 1: expected tool_calls; got stop'
  reason: Merging chunks joins repeated strings, and the class reads the reason from one place only.
  via: [events]
  providers: [generic]
  scenarios: [finish-overwritten]

- adapter: langchain-openai
  rules: [message.reasoning]
  problem: The reasoning was lost.
  harm: loses
  example: 'short-content, turn 1: expected "007"; got nothing'
  reason: The class does not read every field in which reasoning arrives.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [awkward-content, chained-tool-calls, details-echoed-in-pieces, echo-after-user-turn, echo-on-text-turn,
    history-edited, json-mode-with-reasoning, json-schema-with-reasoning, long-content, provider-change-after-encrypted-reasoning,
    provider-change-after-reasoning, provider-change-after-signed-call, reasoning-field-renamed, reasoning-then-answer,
    reasoning-to-the-letter, resplit-text-and-reasoning, short-content]

- adapter: langchain-openai
  rules: [message.reasoning]
  problem: The reasoning was lost.
  harm: loses
  example: 'short-content, turn 1: expected "007"; got nothing'
  reason: The class does not read every field in which reasoning arrives.
  via: [events, invoke, stream]
  providers: [deepseek]
  protocols: [chat, responses]
  scenarios: [awkward-content, chained-tool-calls, echo-after-user-turn, echo-on-text-turn, history-edited,
    json-mode-with-reasoning, long-content, reasoning-then-answer, reasoning-to-the-letter, resplit-text-and-reasoning,
    short-content]

- adapter: langchain-openai
  rules: [message.reasoning]
  problem: The reasoning was lost.
  harm: loses
  example: 'content-chunk-list, turn 1: expected "France → Paris.\n"; got nothing'
  reason: The class does not read every field in which reasoning arrives.
  via: [events, stream]
  providers: [generic]
  scenarios: [content-chunk-list, multi-chunk-merge, reasoning-arrives-as-sent, reasoning-both-fields,
    reasoning-delta-repeated, reasoning-details-mirror, reasoning-not-a-string, reasoning-only-stop, streaming-tool-call-then-continuation]

- adapter: langchain-openai
  rules: [message.reasoning]
  problem: The reasoning was lost.
  harm: loses
  example: 'content-list-rejected, turn 1: expected "I need the tool."; got nothing'
  reason: The class does not read every field in which reasoning arrives.
  via: [events, invoke, stream]
  providers: [deepseek]
  scenarios: [content-list-rejected]

- adapter: langchain-openai
  rules: [message.reasoning]
  problem: The reasoning was lost.
  harm: loses
  example: 'json-schema-with-reasoning, turn 1: expected "17 + 25 → 42.\n"; got nothing'
  reason: The class does not read every field in which reasoning arrives.
  via: [events, invoke, stream]
  providers: [deepseek]
  protocols: [responses]
  scenarios: [json-schema-with-reasoning, provider-change-after-signed-call]

- adapter: langchain-openai
  rules: [message.reasoning]
  problem: The reasoning was lost.
  harm: loses
  example: 'multi-chunk-merge, turn 1: expected "用户问 天气。\n\n  Search first. "; got nothing'
  reason: The class does not read every field in which reasoning arrives.
  via: [events, stream]
  providers: [deepseek]
  protocols: [chat, responses]
  scenarios: [multi-chunk-merge, reasoning-arrives-as-sent, streaming-tool-call-then-continuation]

- adapter: langchain-openai
  rules: [message.reasoning]
  problem: The reasoning was lost.
  harm: loses
  example: 'responses-raw-reasoning, turn 1: expected "The user wants the weather. I should call the tool.";
    got nothing'
  reason: The class does not read every field in which reasoning arrives.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  protocols: [responses]
  scenarios: [responses-raw-reasoning]

- adapter: langchain-openai
  rules: [message.reasoning]
  problem: The reasoning was lost.
  harm: loses
  example: 'responses-reasoning-outside-output, turn 1: expected "An easy one."; got nothing'
  reason: The class does not read every field in which reasoning arrives.
  via: [invoke]
  providers: [generic]
  protocols: [responses]
  scenarios: [responses-reasoning-outside-output]

- adapter: langchain-openai
  rules: [message.reasoning]
  problem: The reasoning was changed.
  harm: loses
  example: 'responses-summary-and-raw, turn 1: expected "France, so Paris. "; got "An easy one."'
  reason: The class does not read every field in which reasoning arrives.
  via: [events, invoke, stream]
  providers: [generic]
  protocols: [responses]
  scenarios: [responses-summary-and-raw]

- adapter: langchain-openai
  rules: [message.refusal]
  problem: The model's refusal was lost.
  harm: loses
  example: 'refusal, turn 1: expected "I can’t help with that."; got nothing'
  reason: A streamed refusal does not reach the final message.
  via: [events]
  providers: [generic]
  protocols: [chat, responses]
  scenarios: [refusal]

- adapter: langchain-openai
  rules: [message.refusal]
  problem: The model's refusal was lost.
  harm: loses
  example: 'refusal, turn 1: expected "I can’t help with that."; got nothing'
  reason: A streamed refusal does not reach the final message.
  via: [stream]
  providers: [generic]
  scenarios: [refusal]

- adapter: langchain-openai
  rules: [message.refusal]
  problem: The model's refusal was lost.
  harm: loses
  example: 'responses-refusal, turn 1: expected "I cannot help with that."; got nothing'
  reason: A streamed refusal does not reach the final message.
  via: [events]
  providers: [deepseek, generic]
  protocols: [responses]
  scenarios: [responses-refusal]

- adapter: langchain-openai
  rules: [message.text]
  problem: The text was lost.
  harm: loses
  example: 'responses-text-only-in-done, turn 1: expected "Paris it is."; got nothing'
  reason: Text that comes only in a final event, with no deltas, is not read.
  via: [events, stream]
  providers: [deepseek, generic]
  protocols: [responses]
  scenarios: [responses-terminal-output-only, responses-text-only-in-done]

- adapter: langchain-openai
  rules: [message.tool-calls]
  problem: Tool calls were lost or merged.
  harm: loses
  example: 'call-in-second-choice, turn 1: expected [["get_weather", {"city": "Paris"}]]; got nothing'
  reason: Calls are told apart by their index alone, and only the usual place for them is read.
  via: [invoke]
  providers: [generic]
  scenarios: [call-in-second-choice]

- adapter: langchain-openai
  rules: [request.echo-exact]
  problem: Made-up reasoning was sent.
  harm: loses
  example: 'provider-change-after-reasoning, turn 2: expected nothing; got "The tool will know."'
  reason: The class sends back what another provider issued, as if it were this one's.
  via: [invoke]
  providers: [generic]
  protocols: [responses]
  scenarios: [provider-change-after-reasoning]

- adapter: langchain-openai
  rules: [request.files]
  problem: The documents, audio or video of a user message were dropped, changed or reordered.
  harm: loses
  example: 'audio-inline, turn 1: expected ["data:audio/wav;base64,UklGRigAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQQAAACA/4AA"];
    got nothing'
  reason: The class drops audio, for which Responses has no place, where it should raise.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  protocols: [responses]
  scenarios: [audio-inline]

- adapter: langchain-openai
  rules: [request.lacks]
  problem: Text that had been removed, or must stay out, was sent to the provider.
  harm: loses
  example: 'history-edited, turn 3: expected nothing; got "logs/audit.log"'
  reason: What middleware removed from the message is sent from a stale copy in its content.
  via: [invoke, stream]
  providers: [deepseek, generic]
  protocols: [responses]
  scenarios: [history-edited]

- adapter: langchain-openai
  rules: [request.lacks]
  problem: Text that had been removed, or must stay out, was sent to the provider.
  harm: loses
  example: 'reply-edited, turn 2: expected nothing; got "logs/audit.log"'
  reason: Calls go back from a stale copy in the content, after the message's own list has changed.
  via: [invoke, stream]
  providers: [deepseek, generic]
  protocols: [responses]
  scenarios: [reply-edited]

- adapter: langchain-openai
  rules: [request.tool-calls]
  problem: Tool calls were dropped from the history or added.
  harm: loses
  example: 'reply-edited, turn 2: expected 1 calls; got 2'
  reason: Calls go back from a stale copy in the content, after the message's own list has changed.
  via: [invoke, stream]
  providers: [deepseek, generic]
  protocols: [responses]
  scenarios: [history-edited, reply-edited]

- adapter: langchain-openai
  rules: [message.usage]
  problem: The usage of several frames was added up.
  harm: costs
  example: 'cumulative-usage-frames, turn 1: expected 15 tokens (11 in, 4 out), as totals on 5 frames;
    got 69 tokens (55 in, 14 out)'
  reason: Merging chunks adds their counts up, and the class reads counts from one place only.
  via: [events, stream]
  providers: [deepseek, generic]
  scenarios: [cumulative-usage-frames]

- adapter: langchain-openai
  rules: [message.usage]
  problem: The usage of several frames was added up.
  harm: costs
  example: 'usage-counted-twice, turn 1: expected 14 tokens (12 in, 2 out), as totals on 2 frames; got
    28 tokens (24 in, 4 out)'
  reason: Merging chunks adds their counts up, and the class reads counts from one place only.
  via: [events, stream]
  providers: [generic]
  scenarios: [usage-counted-twice]

- adapter: langchain-openai
  rules: [message.usage]
  problem: The usage was lost.
  harm: costs
  example: 'usage-inside-choice, turn 1: expected 14 tokens (12 in, 2 out); got no usage'
  reason: Merging chunks adds their counts up, and the class reads counts from one place only.
  via: [events, stream]
  providers: [generic]
  scenarios: [usage-inside-choice]

- adapter: langchain-openai
  rules: [message.usage-details]
  problem: Cached, reasoning or audio counts were lost or changed.
  harm: costs
  example: 'cache-counts-in-anthropics-names, turn 1: expected cached 3000, cache_write 900; got cached
    absent, cache_write absent'
  reason: The class reads cache counts only under OpenAI's names.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [cache-counts-in-anthropics-names]

- adapter: langchain-openai
  rules: [request.cache-marks]
  problem: A cache mark was dropped.
  harm: costs
  example: 'cache-marks, turn 2: expected cache_control, on message 4; got no mark'
  reason: The class rebuilds some blocks, and leaves their cache marks out.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [cache-marks, cache-marks-on-media-and-replies]

- adapter: langchain-openai
  rules: [request.token-limit]
  problem: The token cap went in a field that the provider ignores.
  harm: costs
  example: 'token-cap, turn 1: expected {"max_tokens":8}; got {"max_completion_tokens":8}'
  reason: ChatOpenAI renames `max_tokens` to `max_completion_tokens`, which this provider ignores.
  via: [events, invoke, stream]
  providers: [deepseek]
  scenarios: [token-cap]

- adapter: patched-deepseek
  rules: [message.raised]
  problem: The adapter raised AttributeError on a readable reply.
  harm: breaks
  example: 'custom-call-dropped, turn 1: expected a readable reply; got "AttributeError: ''NoneType''
    object has no attribute ''get''"'
  reason: The class and its SDK expect the specification's exact shapes, and raise on a reply that departs
    from them.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [custom-call-dropped]

- adapter: patched-deepseek
  rules: [message.raised]
  problem: The adapter raised TypeError on a readable reply.
  harm: breaks
  example: 'reasoning-not-a-string, turn 1: expected a readable reply; got "TypeError: additional_kwargs[\"reasoning_content\"]
    already exists in this message, but with a different type."'
  reason: The class and its SDK expect the specification's exact shapes, and raise on a reply that departs
    from them.
  via: [events, stream]
  providers: [generic]
  scenarios: [reasoning-not-a-string]

- adapter: patched-deepseek
  rules: [message.raised]
  problem: The adapter raised JSONDecodeError on a readable reply.
  harm: breaks
  example: 'sse-empty-data, turn 1: expected a readable reply; got "JSONDecodeError: DeepSeek API returned
    an invalid response. Please check the API status and try again.: line 1 column 1 (char 0)"'
  reason: The class and its SDK expect the specification's exact shapes, and raise on a reply that departs
    from them.
  via: [events, stream]
  providers: [generic]
  scenarios: [sse-empty-data]

- adapter: patched-deepseek
  rules: [message.tool-identity]
  problem: A tool call's id or name was changed.
  harm: breaks
  example: 'args-summary-resent, turn 1: expected {"id": "call_a", "name": "get_weather"}; got {"id":
    "call_a", "name": "get_weatherget_weather"}'
  reason: Merging chunks joins a repeated id or name, and v3 events let an empty one replace it.
  via: [stream]
  providers: [generic]
  scenarios: [args-summary-resent, repeated-id-name-joined]

- adapter: patched-deepseek
  rules: [message.tool-identity]
  problem: A tool call's id or name was blanked.
  harm: breaks
  example: 'empty-id-starts-new-call, turn 1: expected {"id": "call_a", "name": "get_weather"}; got {"id":
    "", "name": "get_weather"}'
  reason: Merging chunks joins a repeated id or name, and v3 events let an empty one replace it.
  via: [events]
  providers: [generic]
  scenarios: [empty-id-starts-new-call]

- adapter: patched-deepseek
  rules: [message.tool-identity]
  problem: A tool call's id or name was blanked.
  harm: breaks
  example: 'empty-tool-fragment, turn 1: expected {"id": "call0Ab12", "name": "get_weather"}; got {"id":
    "", "name": ""}'
  reason: Merging chunks joins a repeated id or name, and v3 events let an empty one replace it.
  via: [events]
  providers: [deepseek, generic]
  scenarios: [empty-tool-fragment]

- adapter: patched-deepseek
  rules: [request.echo-empty]
  problem: A message without reasoning went back without the empty field.
  harm: breaks
  example: 'echo-depends-on-call-id, turn 1: expected "reasoning_content":""; got no such field'
  reason: The class does not know that this provider needs the reasoning field even when it is empty.
  via: [events, invoke, stream]
  providers: [deepseek]
  scenarios: [echo-depends-on-call-id, provider-change-after-signed-call]

- adapter: patched-deepseek
  rules: [request.structured-method]
  problem: Structured output was asked for in a way that the provider refuses.
  harm: breaks
  example: 'json-schema-unsupported, turn 1: expected auto, or thinking off; got a forced tool choice'
  reason: The default method of `with_structured_output` is one that this provider refuses.
  via: [invoke, stream]
  providers: [deepseek]
  scenarios: [forced-tool-while-thinking, json-schema-unsupported]

- adapter: patched-deepseek
  rules: [request.tool-pairing]
  problem: A tool call is not followed by its result.
  harm: breaks
  example: 'turn-after-broken-call, turn 3: expected a tool message for "call_2_1"; got none'
  reason: An invalid call goes back with no result after it.
  via: [events, invoke]
  providers: [deepseek, generic]
  scenarios: [turn-after-broken-call]

- adapter: patched-deepseek
  rules: [message.broken-call-runs]
  problem: Cut or broken arguments became a runnable call.
  harm: acts
  example: 'length-relabelled, turn 1: expected "{\"path\":\"data/a"; got {"path": "data/a"}'
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [stream]
  providers: [generic]
  scenarios: [length-relabelled]

- adapter: patched-deepseek
  rules: [message.broken-call-runs]
  problem: Cut or broken arguments became a runnable call.
  harm: acts
  example: 'turn-after-broken-call, turn 1: expected "{\"path\":\"data/a"; got {"path": "data/a"}'
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [stream]
  providers: [deepseek, generic]
  scenarios: [truncated-args-repaired, truncated-number-beside-whole-call, turn-after-broken-call]

- adapter: patched-deepseek
  rules: [message.broken-call-runs]
  problem: Cut or broken arguments became a runnable call.
  harm: acts
  example: 'truncated-before-args, turn 1: expected a call that was cut before its arguments; got {}'
  reason: LangChain's lenient JSON parser closes cut arguments, and the class does not check them against
    the wire.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  scenarios: [truncated-before-args]

- adapter: patched-deepseek
  rules: [message.tool-arguments]
  problem: A tool call's arguments were changed.
  harm: acts
  example: 'args-finalised-early, turn 1: expected {"city": "Paris"}; got {}'
  reason: Fragments are joined as they come, even where a server repeats them or mislabels their call.
  via: [stream]
  providers: [generic]
  scenarios: [args-finalised-early]

- adapter: patched-deepseek
  rules: [message.tool-calls]
  problem: Tool calls were lost or merged.
  harm: acts
  example: 'index-missing, turn 1: expected [["get_weather", {"city": "Paris"}], ["get_time", {"city":
    "Lima"}]]; got [["get_time", "{\"city\":\"Paris\"}{\"city\":\"Lima\"}"]]'
  reason: Calls are told apart by their index alone, and only the usual place for them is read.
  via: [events]
  providers: [generic]
  scenarios: [index-always-zero, index-missing]

- adapter: patched-deepseek
  rules: [message.tool-calls]
  problem: Tool calls were split or made up.
  harm: acts
  example: 'index-drifts, turn 1: expected [["get_weather", {"city": "Paris"}]]; got [["get_weather",
    {"city": "Pa"}], [null, "ris\"}"]]'
  reason: Calls are told apart by their index alone, and only the usual place for them is read.
  via: [events, stream]
  providers: [generic]
  scenarios: [index-drifts]

- adapter: patched-deepseek
  rules: [message.cut-stream]
  problem: A cut stream was taken for a whole reply.
  harm: loses
  example: 'eof-inside-tool-call, turn 1: expected a stream that ends with no finish reason and no [DONE];
    got no exception'
  reason: The class takes the end of the bytes for the end of the reply, with or without an end mark.
  via: [events, stream]
  providers: [generic]
  scenarios: [eof-inside-tool-call]

- adapter: patched-deepseek
  rules: [message.cut-stream]
  problem: A cut stream was taken for a whole reply.
  harm: loses
  example: 'eof-taken-as-success, turn 1: expected a stream that ends with no finish reason and no [DONE];
    got no exception'
  reason: The class takes the end of the bytes for the end of the reply, with or without an end mark.
  via: [events, stream]
  providers: [deepseek, generic]
  scenarios: [eof-taken-as-success]

- adapter: patched-deepseek
  rules: [message.error-swallowed]
  problem: A failed request came back as a message.
  harm: loses
  example: 'error-as-sse-field, turn 1: expected "The context is full."; got no exception'
  reason: The class looks for an error in one place only, so one that arrives elsewhere in a 200 is read
    as a reply.
  via: [events, stream]
  providers: [generic]
  scenarios: [error-as-sse-field]

- adapter: patched-deepseek
  rules: [message.error-swallowed]
  problem: A failed request came back as a message.
  harm: loses
  example: 'structured-output-cut, turn 1: expected no usable reply; got no exception'
  reason: The class looks for an error in one place only, so one that arrives elsewhere in a 200 is read
    as a reply.
  via: [invoke, stream]
  providers: [generic]
  scenarios: [structured-output-cut]

- adapter: patched-deepseek
  rules: [message.field]
  problem: The value of `annotations` was lost.
  harm: loses
  example: 'other-fields-dropped, turn 1: expected {"choices.delta.annotations.url_citation.url": "https://louvre.example/hours",
    "choices.delta.annotations.url_citation.title": "Opening hours"}; got nothing'
  reason: The class copies only the fields that it knows, and `annotations` and `audio` are not among
    them.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [other-fields-dropped]

- adapter: patched-deepseek
  rules: [message.finish-reason]
  problem: Repeated finish reasons were joined.
  harm: loses
  example: 'finish-joined, turn 1: expected stop; got stopstop'
  reason: Merging chunks joins repeated strings, and the class reads the reason from one place only.
  via: [stream]
  providers: [generic]
  scenarios: [finish-joined, finish-on-every-frame, finish-overwritten]

- adapter: patched-deepseek
  rules: [message.finish-reason]
  problem: The finish reason was changed.
  harm: loses
  example: 'finish-overwritten, turn 1: expected tool_calls; got stop'
  reason: Merging chunks joins repeated strings, and the class reads the reason from one place only.
  via: [events]
  providers: [generic]
  scenarios: [finish-overwritten]

- adapter: patched-deepseek
  rules: [message.reasoning]
  problem: The reasoning was lost.
  harm: loses
  example: 'content-chunk-list, turn 1: expected "France → Paris.\n"; got nothing'
  reason: The class does not read every field in which reasoning arrives.
  via: [events, stream]
  providers: [generic]
  scenarios: [content-chunk-list]

- adapter: patched-deepseek
  rules: [message.reasoning]
  problem: The reasoning was lost.
  harm: loses
  example: 'details-echoed-in-pieces, turn 1: expected "I need the tool.\n"; got nothing'
  reason: The class does not read every field in which reasoning arrives.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [details-echoed-in-pieces]

- adapter: patched-deepseek
  rules: [message.refusal]
  problem: The model's refusal was lost.
  harm: loses
  example: 'refusal, turn 1: expected "I can’t help with that."; got nothing'
  reason: A streamed refusal does not reach the final message.
  via: [events, stream]
  providers: [generic]
  scenarios: [refusal]

- adapter: patched-deepseek
  rules: [message.tool-calls]
  problem: Tool calls were lost or merged.
  harm: loses
  example: 'call-in-second-choice, turn 1: expected [["get_weather", {"city": "Paris"}]]; got nothing'
  reason: Calls are told apart by their index alone, and only the usual place for them is read.
  via: [invoke]
  providers: [generic]
  scenarios: [call-in-second-choice]

- adapter: patched-deepseek
  rules: [request.files]
  problem: The documents, audio or video of a tool message were dropped, changed or reordered.
  harm: loses
  example: 'document-in-result, turn 2: expected ["data:application/pdf;base64,JVBERi0xLjQKMSAwIG9iajw8L1RpdGxlKExlYXNlKT4+ZW5kb2JqCiUlRU9GCg=="];
    got nothing'
  reason: A tool message's list of parts is turned into a string, documents and all.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  scenarios: [document-in-result]

- adapter: patched-deepseek
  rules: [request.images]
  problem: The images of a tool message were dropped, changed or reordered.
  harm: loses
  example: 'images-in-history, turn 2: expected ["data:image/gif;base64,R0lGODlhAQABAIAAAAD/AP///yH5BAAAAAAALAAAAAABAAEAAAICRAEAOw=="];
    got nothing'
  reason: A tool message's list of parts is turned into a string, images and all.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  scenarios: [images-in-history]

- adapter: patched-deepseek
  rules: [request.text]
  problem: The text of a tool message was changed.
  harm: loses
  example: 'cache-marks, turn 2: expected "18 °C"; got "[{\"type\": \"text\", \"text\": \"18 \\u00b0C\"}]"'
  reason: A tool message's list of parts is turned into a string of JSON.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [cache-breakpoints, cache-marks]

- adapter: patched-deepseek
  rules: [request.text]
  problem: The text of a tool message was changed.
  harm: loses
  example: 'content-list-rejected, turn 2: expected "18 °C, dry\n"; got "[{\"type\": \"text\", \"text\":
    \"18 \\u00b0C, dry\\n\"}]"'
  reason: A tool message's list of parts is turned into a string of JSON.
  via: [events, invoke, stream]
  providers: [deepseek]
  scenarios: [content-list-rejected]

- adapter: patched-deepseek
  rules: [request.text]
  problem: The text of a tool message was changed.
  harm: loses
  example: 'several-text-parts, turn 2: expected "Station 7\n18 °C"; got "[{\"type\": \"text\", \"text\":
    \"Station 7\"}, {\"type\": \"text\", \"text\": \"18 \\u00b0C\"}]"'
  reason: A tool message's list of parts is turned into a string of JSON.
  via: [events, invoke, stream]
  providers: [deepseek, generic]
  scenarios: [long-result-in-parts, several-text-parts]

- adapter: patched-deepseek
  rules: [message.usage]
  problem: The usage of several frames was added up.
  harm: costs
  example: 'cumulative-usage-frames, turn 1: expected 15 tokens (11 in, 4 out), as totals on 5 frames;
    got 69 tokens (55 in, 14 out)'
  reason: Merging chunks adds their counts up, and the class reads counts from one place only.
  via: [events, stream]
  providers: [deepseek, generic]
  scenarios: [cumulative-usage-frames]

- adapter: patched-deepseek
  rules: [message.usage]
  problem: The usage of several frames was added up.
  harm: costs
  example: 'usage-counted-twice, turn 1: expected 14 tokens (12 in, 2 out), as totals on 2 frames; got
    28 tokens (24 in, 4 out)'
  reason: Merging chunks adds their counts up, and the class reads counts from one place only.
  via: [events, stream]
  providers: [generic]
  scenarios: [usage-counted-twice]

- adapter: patched-deepseek
  rules: [message.usage]
  problem: The usage was lost.
  harm: costs
  example: 'usage-inside-choice, turn 1: expected 14 tokens (12 in, 2 out); got no usage'
  reason: Merging chunks adds their counts up, and the class reads counts from one place only.
  via: [events, stream]
  providers: [generic]
  scenarios: [usage-inside-choice]

- adapter: patched-deepseek
  rules: [message.usage-details]
  problem: Cached, reasoning or audio counts were lost or changed.
  harm: costs
  example: 'cache-counts-in-anthropics-names, turn 1: expected cached 3000, cache_write 900; got cached
    absent, cache_write absent'
  reason: The class reads cache counts only under OpenAI's names.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [cache-counts-in-anthropics-names]

- adapter: patched-deepseek
  rules: [request.cache-marks]
  problem: A cache mark was dropped.
  harm: costs
  example: 'cache-marks-on-media-and-replies, turn 1: expected cache_control with ttl 1h, on message 1;
    got no mark'
  reason: The class rebuilds some blocks, and leaves their cache marks out.
  via: [events, invoke, stream]
  providers: [generic]
  scenarios: [cache-marks-on-media-and-replies]

- adapter: patched-deepseek
  rules: [message.delta-order]
  problem: Reasoning was streamed after the text that it preceded.
  harm: cosmetic
  example: 'json-mode-with-reasoning, turn 1: expected reasoning first; got text first'
  reason: A frame with both reasoning and text is handed over with its text first.
  via: [events]
  providers: [deepseek, generic]
  scenarios: [json-mode-with-reasoning]

- adapter: patched-deepseek
  rules: [message.delta-order]
  problem: Reasoning was streamed after the text that it preceded.
  harm: cosmetic
  example: 'json-schema-with-reasoning, turn 1: expected reasoning first; got text first'
  reason: A frame with both reasoning and text is handed over with its text first.
  via: [events]
  providers: [generic]
  scenarios: [json-schema-with-reasoning]
