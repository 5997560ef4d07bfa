"""Reads a Messages response as it was sent. Any bytes can be decoded."""

from dataclasses import replace
from typing import Any

from conformance.core.decoded import CallFragment, Chunk, Finish, SentUsage
from conformance.core.error_bodies import error_in, error_message
from conformance.core.framing import Frame
from conformance.core.http import Response
from conformance.core.json_values import NOT_JSON, mapping, parse_json, string
from conformance.core.reply import Part, ReasoningPart, Reply, ToolCall
from conformance.core.sse import DONE, split_frames
from conformance.protocols.events import error_outside_data, is_streamed, misnamed
from conformance.protocols.messages.assemble import BlockAssembler, StreamedBlock
from conformance.protocols.messages.blocks import CHANNEL, blocks_in, part_of
from conformance.protocols.messages.response import MessagesResponse
from conformance.protocols.messages.usage import counts_of, latest


def decode(response: Response) -> MessagesResponse:
    decoded = MessagesResponse(response, is_streamed(response))
    reader = _Reader(decoded)
    error = reader.read_stream() if decoded.streamed else reader.read_body()
    if response.status >= 300 and error is None:
        body = decoded.chunks[0].data if decoded.chunks else decoded.body
        error = error_message(response.body.decode(errors="replace") if body is NOT_JSON else body)
    decoded.as_sent = decoded.reply = reader.finish(error)
    decoded.model = string(decoded.message.get("model"))
    decoded.damaged = _is_damaged(decoded)
    return decoded


def _is_damaged(decoded: MessagesResponse) -> bool:
    if not decoded.streamed:
        return not isinstance(decoded.message.get("usage"), dict)
    starts = sum(chunk.data.get("type") == "message_start" for chunk in decoded.chunks)
    misplaced = any(each.kind != "overlapping" for each in decoded.misplaced)
    return (
        starts != 1
        or misplaced
        or any(map(_lacks_type, decoded.chunks))
        or decoded.done_at is None
        or bool(misnamed(decoded))
    )


def _lacks_type(chunk: Chunk) -> bool:
    key = {"content_block_start": "content_block", "content_block_delta": "delta"}.get(string(chunk.data.get("type")))
    return key is not None and not string(mapping(chunk.data.get(key)).get("type"))


class _Reader:
    def __init__(self, decoded: MessagesResponse) -> None:
        self.decoded = decoded
        self.assembler = BlockAssembler()
        self.chunks: list[Chunk] = []
        self.usages: list[SentUsage] = []
        self.fragments: list[CallFragment] = []
        self._calls: dict[int, int] = {}
        """The position of each call among the calls, by the `id()` of its block."""
        decoded.chunks, decoded.usages, decoded.fragments = self.chunks, self.usages, self.fragments

    def read_body(self) -> str | None:
        body = self.decoded.body = parse_json(self.decoded.response.body.decode("utf-8-sig", errors="replace"))
        if not isinstance(body, dict):
            return None
        self.chunks.append(chunk := Chunk(None, body, "", ""))
        if "content" in body or body.get("type") == "message":
            self._message(body, chunk)
        return error_in(body)

    def read_stream(self) -> str | None:
        decoded, first_error = self.decoded, None
        decoded.frames = split_frames(decoded.response.body)
        for frame in decoded.frames:
            error = self._frame(frame)
            if error is None:
                error = error_outside_data(frame)
            if error is not None and first_error is None:
                first_error, decoded.error_at = error, frame.number
            if decoded.done_at:
                break
        return first_error

    def finish(self, error: str | None) -> Reply:
        decoded, streamed = self.decoded, self.assembler.blocks
        blocks = [each.whole() for each in streamed]
        reason = decoded.finishes[-1].reason if decoded.finishes else None
        usage = latest(each.data for each in self.usages)
        decoded.message |= {"content": blocks, "stop_reason": reason} | ({"usage": usage} if usage else {})
        decoded.block_frames = [each.frame for each in streamed]
        decoded.left_open = [each.frame for each in streamed if not each.closed]
        decoded.misplaced = self.assembler.misplaced
        parts = tuple(self._checked(part_of(block), each, reason) for block, each in zip(blocks, streamed, strict=True))
        return Reply(
            parts,
            (CHANNEL,) if any(isinstance(part, ReasoningPart) for part in parts) else (),
            usage=counts_of(usage),
            finish_reason=reason,
            finish=decoded.kind_of(reason) if reason else None,
            error=error,
        )

    def _checked(self, part: Part, block: StreamedBlock, reason: str | None) -> Part:
        """A call with the text of its arguments, and with none to run if the reply ended before they did."""
        if not isinstance(part, ToolCall):
            return part
        written = block.arguments
        # Unstreamed, input that was cut is still an object, so only the stop reason tells.
        cut = self.decoded.kind_of(reason or "") == "length" and block is self.assembler.blocks[-1]
        streamed_whole = written.strip() or (block.frame and part.args)  # if it is no JSON, it has no `args` already
        if reason == "schema_enforcement_failed" or (cut and not streamed_whole):
            return replace(part, args=None, raw=written or ("" if block.frame else part.raw), repair=None)
        return replace(part, raw=written) if written.strip() else part

    def _frame(self, frame: Frame) -> str | None:
        data = (frame.data or "").strip()
        if data and isinstance(event := parse_json(data), dict):
            self._event(event, string(event.get("type")) or frame.event, frame.number)
            return error_in(event)
        if data and data != DONE and frame.finished and frame.event not in ("error", "ping"):
            self.decoded.unreadable.append(frame)
        return None

    def _event(self, event: dict[str, Any], kind: str | None, frame: int) -> None:
        self.chunks.append(chunk := Chunk(frame, event, "", ""))
        match kind:
            case "content_block_delta":
                if block := self.assembler.delta(event, frame):
                    self._added(event["delta"], block, chunk)
            case "content_block_start":
                block = self.assembler.start(event, frame)
                self._added(block.start, block, chunk)
            case "content_block_stop":
                self.assembler.stop(event, frame)
            case "message_start":
                self._message(mapping(event.get("message")), chunk)
            case "message_delta":
                delta = mapping(event.get("delta"))
                self.decoded.message |= {key: value for key, value in delta.items() if value is not None}
                self._ending(delta.get("stop_reason"), event.get("usage") or delta.get("usage"), frame)
            case "message_stop":
                self.decoded.done_at = frame

    def _message(self, message: dict[str, Any], chunk: Chunk) -> None:
        self.decoded.message |= message
        self.decoded.answered = True
        for block in blocks_in(message.get("content")):
            self._added(block, self.assembler.add_whole(block, chunk.frame), chunk)
        self._ending(message.get("stop_reason"), message.get("usage"), chunk.frame)

    def _added(self, piece: dict[str, Any], block: StreamedBlock, chunk: Chunk) -> None:
        """Notes what a chunk adds to the reply. `piece` is a delta, or a block as it starts."""
        self.decoded.answered = True
        match block.start.get("type"):
            case "text":
                chunk.text += string(piece.get("text"))
            case "thinking":
                chunk.reasoning += string(piece.get("thinking"))
            case "tool_use":
                first = id(block) not in self._calls
                position = self._calls.setdefault(id(block), len(self._calls))
                self.fragments.append(CallFragment(chunk.frame, position, first, free_text=False))

    def _ending(self, reason: Any, usage: Any, frame: int | None) -> None:
        if string(reason):
            self.decoded.finishes.append(Finish(frame, reason))
        if mapping(usage):
            self.usages.append(SentUsage(frame, usage))
