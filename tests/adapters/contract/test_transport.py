"""Connections, threads and the cost of a stream, for all three adapters."""

import itertools
import threading

import pytest

from conformance.adapters.shared import long_texts
from tests.adapters import paths
from tests.adapters.server import Response
from tests.waiting import eventually


@pytest.mark.parametrize("via", [paths.invoke, paths.ainvoke, paths.stream, paths.astream])
def test_one_connection_serves_every_call(server, protocol, via):
    server.answer(protocol.says("a", keep_alive=True))
    model = protocol.ours(server)
    assert [via(model, ["hi"]).text for _ in range(4)] == ["a"] * 4
    assert len(server.connections) == 1


@pytest.mark.parametrize("via", [paths.stream, paths.astream])
def test_a_connection_that_stays_open_costs_no_thread_and_is_closed(server, protocol, via):
    hung_up = []
    server.answer(Response([*protocol.says("a")({"stream": True}).pieces, hung_up]))
    model = protocol.ours(server)
    via(model, ["hi"])  # which starts any pool of threads
    threads = set(threading.enumerate())

    assert [via(model, ["hi"]).text for _ in range(2)] == ["a"] * 2
    assert eventually(lambda: hung_up == [True] * 3)
    assert eventually(lambda: set(threading.enumerate()) <= threads)


@pytest.mark.parametrize("output_version", [None, "v0"])
@pytest.mark.parametrize("run", [1, 7, 1000], ids="{} at a time".format)
def test_blocks_do_not_grow_in_number_whatever_the_order_of_frames(server, protocol, output_version, run):
    """Adding a chunk walks over every block, so their number decides whether the cost is linear."""
    kinds = itertools.islice(itertools.cycle(["reasoning"] * run + ["text"] * run), 2000)
    frames = [(kind, f"{number} ") for number, kind in enumerate(kinds)]
    server.answer(protocol.stream_of(protocol.text_frame(*each) for each in frames))
    first, *rest = protocol.ours(server, output_version=output_version).stream("hi")
    reply = first + rest

    assert reply.text == "".join(piece for kind, piece in frames if kind == "text")
    assert paths.reasoning(reply) == "".join(piece for kind, piece in frames if kind == "reasoning")
    assert len(reply.content_blocks) < 40


@pytest.mark.parametrize("via", [paths.stream_v1, paths.events])
def test_texts_that_take_turns_are_whole_on_other_call_paths(server, protocol, via):
    server.answer(protocol.stream_of(protocol.text_frame(kind, kind[0]) for kind in ["reasoning", "text"] * 40))
    reply = via(protocol.ours(server), ["hi"])
    assert (reply.text, paths.reasoning(reply)) == ("t" * 40, "r" * 40)


def test_the_text_that_langchain_copies_stays_linear_when_texts_take_turns(server, protocol, monkeypatch):
    monkeypatch.setattr(long_texts, "_GROWTH", 16)
    monkeypatch.setattr("conformance.adapters.chat.reply.BLOCK_CHARACTERS", 2000)

    def copied(frames):
        pieces = (protocol.text_frame(kind, "word " * 4) for kind in ["reasoning", "text"] * frames)
        server.answer(protocol.stream_of(pieces))
        sizes, total = {}, 0
        for chunk in protocol.ours(server).stream("hi"):
            for block in chunk.content:
                sizes[block["index"]] = sizes.get(block["index"], 0) + len(str(block))
                total += sizes[block["index"]]
        return total

    assert copied(2000) < 6 * copied(500)
