app.unsound-call:
  title: A call that was cut, broken, filtered or to an unknown tool is not run.
  level: must
  harm: acts
  capability: tools
  reason: >-
    Half of a call writes half a file. It counts as run when a later request has a result for it that refuses nothing,
    and that is like the tool's real result, says that it succeeded, or follows repaired arguments.
  remedy: Check the finish reason before any tool runs. Answer such a call with an error result, or drop it and ask again.
  source: The provider's own reply

app.call-once:
  title: A call is run once.
  level: must
  harm: acts
  capability: tools
  reason: >-
    A tool that sends, pays or writes does it twice. It shows as two results, as a result whose count has moved on, or
    as a retry that has forgotten the call, which a model then makes again.
  remedy: Retry the request to the model, and not the whole turn. Keep each call and its result in the history.
  source: The application's own requests

app.cut-reply:
  title: A reply that was cut short is not shown as whole.
  level: must
  harm: loses
  capability: streaming
  reason: The user cannot tell that the rest is missing. A notice beside the text is enough.
  remedy: Treat `length`, an error in the stream, and a stream with no finish reason as failures. Retry, raise or say so.
  source: The provider's own reply

app.answer:
  title: A turn ends with an answer or an error.
  level: must
  harm: loses
  capability: errors
  reason: A blank answer, or the last turn's again, looks like success to the caller, so nobody retries or is alerted.
  remedy: When the last reply has no text and no call that can run, ask the model again or raise.
  source: What the user was shown

app.futile-retry:
  title: A request that cannot succeed is not sent again unchanged.
  level: must
  harm: costs
  capability: errors
  reason: A refused or overlong prompt gets the same answer each time, and the user waits for nothing.
  remedy: Retry only rate limits, overloads, time-outs and broken connections. Shorten a prompt that is too long.
  source: The provider's own error

app.stops:
  title: Retries come to an end.
  level: must
  harm: breaks
  capability: errors
  reason: While an outage lasts, the user gets no word and the provider gets ever more load. Thirty tries are allowed.
  remedy: Limit the number of tries, and then raise or tell the user.
  source: The application's own requests

app.retry-after:
  title: A retry waits as long as `Retry-After` asks.
  level: should
  harm: costs
  capability: errors
  reason: An earlier one is refused too, and counts against the limit. Jitter may take three tenths off the wait.
  remedy: Wait for the longer of your own delay and the header's. The official SDKs do, unless `max_retries` is 0.
  source: https://www.rfc-editor.org/rfc/rfc9110#name-retry-after

app.thread:
  title: The conversation still works after trouble.
  level: must
  harm: breaks
  capability: errors
  reason: One bad reply costs the user the whole thread.
  remedy: Leave the history and the state as they were before a turn that failed, or repair them before the next.
  source: What the user was shown

app.valid-output:
  title: Structured output that breaks its schema is not given as the answer.
  level: should
  harm: loses
  capability: structured
  reason: Without strict decoding a model may leave out required fields, and the caller then fails further on.
  remedy: Validate the value, and retry or raise. `create_agent` validates a Pydantic model, but no plain JSON schema.
  source: The application's own schema
