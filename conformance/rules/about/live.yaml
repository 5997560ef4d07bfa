# Rules that a live endpoint's checks apply. Most compare replies, so a recording cannot break them.
wire.text-encoding:
  title: Text beyond ASCII is read and written as UTF-8.
  level: must
  harm: loses
  capability: text
  reason: The model reads, or the user sees, `ZoÃ«` for `Zoë`, and no client can tell.
  remedy: Decode request bodies, and the model's bytes, as UTF-8.
  edge_cases: >-
    A prompt counts differently in UTF-8 and with escapes, or a reply is mojibake.
  source: https://www.rfc-editor.org/rfc/rfc8259#section-8.1

wire.finish-length:
  title: The finish reason says whether the reply was cut at the token cap.
  level: must
  harm: loses
  capability: text
  reason: An application takes half an answer for the whole, or asks again for one that was complete.
  remedy: When the cap ends a reply, and only then, send `length`, `max_tokens` or the status `incomplete`.
  edge_cases: >-
    A live check finds it when a reply that goes on under a larger cap said that it had finished.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion.py

wire.parameter-ignored:
  title: A parameter is honoured or clearly refused.
  level: must
  harm: loses
  capability: text
  reason: The caller gets status 200, and cannot tell that it did not get what it asked for.
  remedy: Implement the parameter, or answer 400 and name it.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

wire.sampling:
  title: A sampling parameter changes how the reply is sampled, or is clearly refused.
  level: should
  harm: loses
  capability: text
  reason: Users tune a setting that does nothing. This is a SHOULD because the evidence is a handful of samples.
  remedy: Pass the parameter to the sampler, or answer 400 and name it.
  edge_cases: >-
    Six to nine replies vary where they should be one, or five are the same at high temperatures, or the strongest
    penalty or bias leaves a long reply at temperature 0 unchanged.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

wire.seed:
  title: The same request with the same `seed` gets the same reply.
  level: should
  harm: loses
  capability: text
  reason: Evaluations cannot be repeated. This is a SHOULD because the specification promises only a best effort.
  remedy: Seed the sampler for each request, or answer 400 and name the parameter.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

wire.input-arrives:
  title: The text of every message reaches the model.
  level: must
  harm: loses
  capability: text
  reason: The model answers without its instructions, history or tool results, and the status is 200.
  remedy: Put every role and every text part into the prompt, or answer 400 to those that the template lacks.
  edge_cases: >-
    A note of 120 words adds under 40 tokens to the prompt, and the model cannot repeat its code word. Or a prompt of
    6,000 words is accepted, and counts as under 85% of what its parts do.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

wire.input-counted:
  title: Images, audio, files, tools and earlier calls add to the prompt's count.
  level: should
  harm: loses
  capability: usage
  reason: >-
    Either the input is dropped, and the model answers without it, or it is not counted. This is a SHOULD because
    the counts cannot tell which.
  remedy: Give the input to the model and count it, or answer 400 and say that it is not supported.
  edge_cases: >-
    The input may be dropped, or only left out of the count, which is why this is a SHOULD.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_content_part_param.py

wire.usage-plausible:
  title: The counts follow the size of the prompt and of the reply.
  level: should
  harm: costs
  capability: usage
  reason: Costs, budgets and the trimming of history all go by these counts.
  remedy: Report the tokenizer's counts, with cached tokens included.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/completion_usage.py

wire.streams:
  title: A stream delivers the text as it is made.
  level: should
  harm: costs
  capability: streaming
  reason: Users see nothing until the reply is whole, and proxies time out. This is a SHOULD because it rests on times.
  remedy: "Flush each frame, and switch off buffering in any proxy, as with `X-Accel-Buffering: no`."
  edge_cases: >-
    Three times, a long reply comes all at once, and later than a short one. One that takes under 50 ms is not tested.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

wire.stream-text:
  title: A stream says what the unstreamed reply says.
  level: must
  harm: loses
  capability: streaming
  reason: Text is lost or changed only for the clients that stream.
  remedy: Send every token once, and hold back the bytes of a character until it is whole.
  edge_cases: >-
    At temperature 0, each form has to give its own text or call five times before this is a finding.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

wire.models:
  title: "`GET /models`, if it exists, gives a list of models with ids."
  level: must
  harm: breaks
  capability: errors
  reason: The SDK's `models.list()` fails or finds nothing, and so does every model picker.
  remedy: 'Answer `{"object": "list", "data": [{"id": ..., "object": "model"}]}`.'
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/model.py

wire.unknown-model:
  title: A request for a model that does not exist is refused.
  level: should
  harm: loses
  capability: errors
  reason: After a typing mistake, another model answers and nobody notices.
  remedy: Answer 404, and name the model.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

wire.server-error:
  title: A valid request never makes the server fail.
  level: must
  harm: breaks
  capability: errors
  reason: Clients take a 5xx for an outage, so they retry it and alert someone, and the user never learns the cause.
  remedy: Answer 400 to what is not supported, and say what that is.
  edge_cases: >-
    A 500 is a fault only if it comes three times, while a plain request works and no other request has failed by
    chance.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

wire.ids-differ:
  title: Each reply has a new id, and so has each call of a conversation.
  level: should
  harm: acts
  capability: text
  reason: Clients keep messages and results by id. LangGraph replaces a message with a later one that has its id.
  remedy: Make up a random id for each reply and each call.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion.py

wire.usage-unasked:
  title: A chunk with no choice comes only to a client that asked for usage.
  level: should
  harm: breaks
  capability: usage
  reason: A client that did not ask reads `choices[0]` of every chunk, and fails at the end of each reply.
  remedy: Send that chunk only with `stream_options.include_usage`, or put the usage beside the finish reason.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_stream_options_param.py
