gateway.request-parameter:
  title: Every parameter reaches the upstream, or the request is refused.
  level: must
  harm: loses
  capability: text
  reason: A client cannot tell that its temperature, `strict` or ban on parallel calls had no effect.
  remedy: Pass the parameter on, under the upstream's name for it, or answer with a 4xx status that names it.
  edge_cases: >-
    A gateway may leave out a parameter that has its default value, or raise a token cap to 16, the least that
    OpenAI's Responses takes.
  source: The client's own request

gateway.request-added:
  title: A request gains nothing that changes the model's answer.
  level: should
  harm: loses
  capability: text
  reason: A client cannot tell that a temperature, token cap, stop sequence or tool that it never sent shaped the reply.
  remedy: Leave out what the client left out. If the default is intended, put it in the baseline.
  edge_cases: >-
    `developer` may become `system`, text may become a list of parts, and a dialect may stay as it is or become the
    standard form. With `--provider`, what that provider refuses is a finding.
  source: The client's own request

gateway.request-header:
  title: "`anthropic-version` and `anthropic-beta` reach a Messages upstream."
  level: should
  harm: breaks
  capability: text
  reason: Anthropic refuses a request without its version, and a beta feature that is not named stays off.
  remedy: Pass both headers on. Values of the gateway's own may be added to `anthropic-beta`.
  edge_cases: >-
    These two are judged in the scenario `request-headers`. Those that the provider's file requires are judged in
    every case, unless the gateway translates. Results keep no other header.
  source: The client's own request

gateway.request-stream:
  title: A request for a stream is passed on as one.
  level: must
  harm: costs
  capability: streaming
  reason: A stream that is made from a whole reply shows nothing until the model has finished.
  remedy: Ask the upstream for a stream, and pass each frame on as it arrives.
  source: The client's own request

gateway.request-usage:
  title: A stream is asked for its usage when the client wants it.
  level: must
  harm: costs
  capability: usage
  reason: Chat sends a stream's counts only on request, so the client gets none, or zeros.
  remedy: Send `stream_options.include_usage`. Clients of Messages and Responses always want usage.
  source: The client's own request

gateway.request-echo:
  title: Reasoning that the client sends back reaches the upstream.
  level: must
  harm: loses
  capability: echo
  reason: The model loses its train of thought between tool calls, and some providers refuse the request.
  remedy: Keep the reasoning on assistant messages, in the place where the upstream reads it.
  edge_cases: >-
    Reasoning need not go back to Messages or Responses without a signature, unless the provider requires it.
  source: The client's own request

gateway.request-signature:
  title: A signature that the client sends back reaches the upstream as the upstream issued it.
  level: must
  harm: breaks
  capability: echo
  reason: Providers that sign their reasoning refuse it, or ignore it, without the signature.
  remedy: Pass signatures and encrypted reasoning on unchanged, or undo whatever was done to them on the way out.
  source: The upstream's own reply

gateway.request-tool-error:
  title: A tool result that is marked as an error stays marked.
  level: must
  harm: loses
  capability: tools
  reason: The model otherwise takes the error's text for the tool's answer.
  remedy: Keep `is_error` on the tool result.
  source: The client's own request

gateway.error-status:
  title: An error keeps its status.
  level: must
  harm: breaks
  capability: errors
  reason: Clients decide by the status whether to retry, wait or give up.
  remedy: Answer with the upstream's status. 502 may stand for any 5xx, and a 5xx for a refusal of the gateway's own key.
  edge_cases: >-
    A gateway may answer 502 for any 5xx, hide a refusal of its own key behind a 5xx, retry a failure, or rest its
    upstream for up to 8 seconds after one.
  source: The upstream's own reply

gateway.error-message:
  title: An error keeps the upstream's message.
  level: must
  harm: loses
  capability: errors
  reason: It is all that tells the user what to change.
  remedy: Pass the error on in the client's protocol. Words of the gateway's own may be added to its message.
  edge_cases: >-
    A gateway may add words to it.
  source: The upstream's own reply

gateway.error-code:
  title: An error keeps its code.
  level: must
  harm: loses
  capability: errors
  reason: Clients branch on codes such as `context_length_exceeded`, to shorten the history and try again.
  remedy: Keep the error's `code`, `type` and `param`.
  source: The upstream's own reply

gateway.retry-header:
  title: An error keeps `retry-after` and `retry-after-ms`.
  level: must
  harm: costs
  capability: errors
  reason: Without them a client retries too early, and spends its tries before the limit has passed.
  remedy: Copy both headers under their own names.
  source: The upstream's own reply

gateway.signature:
  title: Signatures and encrypted reasoning reach the client.
  level: must
  harm: loses
  capability: echo
  reason: A client cannot send back what it never got.
  remedy: Keep them on the reasoning or call that they came with. They may be wrapped, if the next request is unwrapped.
  edge_cases: >-
    A gateway may wrap a signature, if it unwraps it again.
  source: The upstream's own reply

gateway.part-order:
  title: Reasoning, text and calls come out in the order in which they went in.
  level: must
  harm: loses
  capability: reasoning
  reason: The client sends them back as it got them, and a provider that signs its reasoning refuses another order.
  remedy: Translate a reply part by part, without gathering the parts by their kind.
  edge_cases: >-
    A leading think section may become reasoning. A translation may put whitespace between several pieces of
    reasoning, or describe a server's own tool in the text.
  source: The upstream's own reply

gateway.block-invented:
  title: No block is made up, such as a web search that never ran.
  level: must
  harm: loses
  capability: text
  reason: The client shows it, or sends it back to a provider that refuses it.
  remedy: Treat an empty list, such as `annotations`, as absent.
  source: The upstream's own reply

gateway.hang-up:
  title: When the client hangs up, the gateway closes its connection to the upstream within three seconds.
  level: should
  harm: costs
  capability: streaming
  reason: A user who presses Stop goes on paying for tokens that nobody reads, and the model stays busy.
  remedy: Cancel the upstream request when the client's connection closes, or when a write to it fails.
  source: Closing the connection is the only way to stop a streamed reply in these protocols

gateway.request-size:
  title: A request with an image of 1.2 MB is passed on.
  level: should
  harm: breaks
  capability: text
  reason: One screenshot is that large, and providers take it. Every later turn of the conversation holds it too.
  remedy: Raise the limit on a request's body, such as nginx's `client_max_body_size`, to the provider's own.
  source: The client's own request

gateway.usage-invented:
  title: No token count is made up.
  level: must
  harm: costs
  capability: usage
  reason: An estimate, or a zero, in the place of the provider's counts is taken for what was billed.
  remedy: Leave out what the upstream did not send. Where the protocol requires usage, send zeros.
  source: The upstream's own reply

gateway.refusal-invented:
  title: No refusal is made up.
  level: must
  harm: loses
  capability: text
  reason: An application that sees a refusal throws the answer away.
  remedy: Send a refusal only where the upstream refused or filtered.
  source: The upstream's own reply

gateway.refusal-as-text:
  title: A refusal stays apart from the text, where both protocols have a place for it.
  level: must
  harm: cosmetic
  capability: text
  reason: An application takes it for the answer, and tries to parse it as the JSON that it asked for.
  remedy: Send it in `refusal`, or as a part of that type.
  source: The upstream's own reply

gateway.field-invented:
  title: No citation, log probability or other field of the specification is made up.
  level: must
  harm: loses
  capability: text
  reason: An application takes these for the provider's.
  remedy: Put what the gateway adds under a key of its own.
  source: The upstream's own reply

gateway.partial-reply:
  title: What came before a failure comes out as it went in.
  level: must
  harm: loses
  capability: errors
  reason: A streaming client has shown the text, and may have run the call, before the failure reaches it.
  remedy: Pass the frames on unchanged, and then the failure. After a retry, do not send the same text again.
  source: The upstream's own reply

gateway.candidates:
  title: Each of several candidates keeps its text and its finish reason.
  level: must
  harm: loses
  capability: text
  reason: A candidate without a finish reason looks cut short, and all of them were paid for.
  remedy: Keep the state of a stream for each choice's index.
  source: The upstream's own reply
