"""Results built by hand, for what a real run does not readily give."""

import json

from conformance.results.schema import (
    CallRecord,
    Case,
    Environment,
    Finding,
    FrameRecord,
    Impact,
    MessageRecord,
    RequestRecord,
    ResponseRecord,
    Results,
    RuleInfo,
    ScenarioInfo,
    Target,
    TurnRecord,
)

BLAMES = {"message": "adapter", "request": "adapter", "wire": "provider", "model": "model"}
# Markup for each output, a terminal's escape codes, a direction override, NUL and a lone surrogate.
NASTY = (
    '</script></pre><img src=x onerror="window.hit=1">\'[bold red]x[/] [a](//a) | `` ]]> -->'
    "\x1b[2J\x9b\x00\r\n# h\u202e\ud83d $(id) {{7*7}} ../../é"
)


def rule(name, capability, level="must"):
    return RuleInfo(
        id=name,
        level=level,
        blame=BLAMES[name.split(".")[0]],
        capability=capability,
        title=f"The title of {name}",
        reason="The reason.",
        source="https://example.com/rule",
        remedy=f"Mend `{name}`.",
    )


RULES = {
    each.id: each
    for each in [
        rule("message.usage", "usage"),
        rule("message.reasoning", "reasoning"),
        rule("request.usage", "usage", "should"),
        rule("wire.done", "streaming"),
        rule("model.tool-calls", "tools"),
    ]
}


def finding(name="message.usage", **fields):
    usual = {"turn": 1, "summary": "The totals were added up.", "expected": "15 tokens", "actual": "66 tokens"}
    return Finding(**{"rule": name, "level": RULES[name].level, "blame": RULES[name].blame, **usual, **fields})


def turn(body=None, said="It is 18 °C.", got="It is 81 °C.", **fields):
    def frame(kind, seconds, **delta):
        return FrameRecord(kinds=(kind,), text="data: " + json.dumps({"choices": [{"delta": delta}]}), seconds=seconds)

    frames = (
        FrameRecord(kinds=("comment",), text=": ping", seconds=0.1),
        frame("reasoning", 0.25, reasoning="Hm."),
        frame("text", 0.5, content=said),
        FrameRecord(kinds=("done",), text="data: [DONE]", seconds=0.6),
    )
    calls = (CallRecord(id="c1", name="get_weather", args={"city": said}),)
    usual = {
        "request": RequestRecord(
            url="/v1/chat/completions", body=body or {"messages": [{"role": "user", "content": "Hi"}]}
        ),
        "response": ResponseRecord(status=200, streamed=True, frames=frames),
        "said": MessageRecord(text=said, reasoning="Hm.", tool_calls=calls, usage={"total_tokens": 15}),
        "got": MessageRecord(text=got, reasoning="Hm.", tool_calls=calls, usage={"total_tokens": 66}),
    }
    return TurnRecord(**{"number": 1, "streamed": True, **usual, **fields})


def case(*findings, provider="vllm", model="simulated", scenario="totals", adapter="stock", via="stream", **fields):
    via = via if adapter else None
    usual = {
        "id": "/".join(filter(None, [provider, model, scenario, adapter, via])),
        "source": "simulated" if model == "simulated" else "recorded",
        "verdict": "fail" if any(each.fails for each in findings) else "warn" if findings else "pass",
        "tested": ("usage", "text"),
        "turns": (turn(),) if findings else (),
    }
    return Case(
        provider=provider,
        model=model,
        scenario=scenario,
        adapter=adapter,
        via=via,
        findings=findings,
        **{**usual, **fields},
    )


def results(*cases, packages=None, **fields):
    environment = Environment(python="3.11.7", packages=packages or {"langchain-openai": "1.8.11"})
    usual = {"complete": True, "environment": environment, "planned": len(cases), "rules": RULES}
    return Results(cases=cases, **{**usual, **fields})


def mixed():
    """Every source and every verdict."""
    done = finding("wire.done", summary="The stream has no [DONE].", expected="[DONE]", actual="nothing", frame=3)
    return results(
        case(finding(frame=3)),
        case(finding(frame=3), via="astream"),
        case(via="invoke"),
        case(adapter="reference"),
        case(adapter="reference", via="astream"),
        case(finding("request.usage", summary="Usage was not asked for."), scenario="asking"),
        case(scenario="old", via="events", verdict="skip", reason="This LangGraph has no v3 events.", tested=()),
        case(done, provider="acme", model="org/m:1", adapter=None, tested=("streaming",)),
        case(provider="acme", model="org/m:1", adapter="reference"),
        case(provider="zai", model="glm", source="live", adapter=None, verdict="error", reason="HTTP 401", tested=()),
        targets=(
            Target(provider="acme", model="org/m:1", source="recorded", about={"note": "The reasoning is imitation."}),
            Target(
                provider="zai",
                model="glm",
                source="live",
                requests=3,
                input_tokens=1200,
                output_tokens=40,
                observations=("412 reasoning characters",),
                outdated=("usage.placement is finish",),
            ),
        ),
        providers={
            "acme": {
                "name": "acme",
                "echo": {"level": "must", "source": "https://example.com/echo"},
                "usage": {"placement": "tail", "source": "javascript:window.hit=1"},
            }
        },
        impacts={
            "wire.done": (
                Impact(
                    scenario="no-done", adapter="stock", via=("stream",), rule="message.cut", summary="Taken for whole."
                ),
                Impact(scenario="no-done", adapter="stock", via=("invoke",), rule=None),
                Impact(scenario="no-done", adapter="other", via=("stream",), rule=None),
            )
        },
    )


def nasty(text=NASTY):
    """`text` in every field that can come from outside."""
    fault = Finding(
        rule=text,
        level="must",
        blame="adapter",
        turn=1,
        frame=1,
        summary=text,
        expected=text,
        actual=text + "!",
        split=text,
    )
    frames = (FrameRecord(kinds=("text",), text=text),)
    seen = turn({text: text}, text, text + "!", response=ResponseRecord(status=200, streamed=True, frames=frames))
    names = {"provider": text, "model": text, "scenario": text, "via": text}
    return results(
        case(fault, adapter=text, turns=(seen,), **names),
        case(adapter=text + "2", **names),
        case(adapter=None, verdict="error", reason=text, **names),
        packages={text: text},
        command=text,
        started=text,
        rules={
            text: RuleInfo(
                id=text,
                level="must",
                blame="adapter",
                capability="text",
                title=text,
                reason=text,
                source=text,
                remedy=text,
            )
        },
        targets=(
            Target(
                provider=text,
                model=text,
                source="recorded",
                about={"note": text, text: text},
                observations=(text,),
                outdated=(text,),
            ),
        ),
        scenarios={text: ScenarioInfo(title=text, source=text, file=text)},
        providers={text: {"title": text, "echo": {text: text, "source": "https://example.com/" + text, "note": text}}},
        impacts={text: (Impact(scenario=text, adapter=text, via=(text,), rule=text, summary=text),)},
        stale=(text,),
        problems=(text,),
        notes=(text,),
    )
