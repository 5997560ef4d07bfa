"""What a run found. Reports, diffs and baselines are made from these records and nothing else."""

from typing import Any, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field

from conformance.results.scorecard import Scorecard

Verdict = Literal["fail", "error", "warn", "inconclusive", "skip", "pass"]
Level = Literal["must", "should"]
Blame = Literal["adapter", "provider", "model", "gateway", "app"]
SourceName = Literal["simulated", "recorded", "live"]
Capability = Literal["reasoning", "echo", "tools", "usage", "streaming", "errors", "structured", "text", "caching"]
Harm = Literal["breaks", "acts", "loses", "costs", "cosmetic"]
"""What a finding does to a user, worst first: a refusal or a crash; a wrong call runs; content is lost; tokens, cache
or counts suffer; none of those."""
When = Literal["ordinary", "known fault", "planted fault"]
"""The traffic that brings a finding out: sound replies, a fault that this provider is known to have, or any other."""
FrameKind = Literal["reasoning", "text", "tool", "usage", "finish", "error", "done", "comment", "other"]

VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
ORDINARY_REPLY = "ordinary-reply"
"""The scenario that shows the faults which a gateway has in every exchange."""
HARMS: tuple[Harm, ...] = get_args(Harm)
WHENS: tuple[When, ...] = get_args(When)
CAPABILITIES: tuple[Capability, ...] = get_args(Capability)


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Finding(Record):
    """One broken rule."""

    rule: str
    level: Level
    blame: Blame
    turn: int
    """Counted from 1."""
    summary: str
    """One sentence on what went wrong. It never quotes the model."""
    harm: Harm | None = None
    """None only in the results of a release that did not say."""
    when: When = "ordinary"
    expected: str | None = None
    actual: str | None = None
    remedy: str | None = None
    """In place of the rule's own, where this way of breaking it needs another."""
    capability: Capability | None = None
    """In place of the rule's own."""
    frame: int | None = None
    """The number of the frame that shows it, counted from 1."""
    streamed: bool | None = None
    """Which form of the turn it is about: a provider case has both."""
    split: str | None = None
    """The way of cutting the reply that brought it out, in a scenario that tries several."""
    declared: bool = False
    """The provider's file lists this departure, or the scenario plants it, so it is only a `warn`."""
    known: bool = False
    """The baseline lists it."""
    waived: bool = False
    """The run fails on some harms only, and this is none of them."""

    @property
    def is_accepted(self) -> bool:
        return self.known or self.waived

    @property
    def cause(self) -> tuple[str, str]:
        """Equal for two findings of the same fault, whatever the turn or the values."""
        return self.rule, self.summary

    @property
    def fails(self) -> bool:
        return self.level == "must" and not self.declared and self.blame != "model"


class FrameRecord(Record):
    kinds: tuple[FrameKind, ...]
    text: str
    """The frame as sent, without its blank line. In private results its model text is replaced by lengths."""
    seconds: float | None = None
    """From the request to this frame, where that was measured."""


class RequestRecord(Record):
    url: str
    """The path. For a provider case, the whole URL that was called."""
    body: Any
    headers: dict[str, str] = Field(default_factory=dict)
    """Only those that the provider's file names. Never a key."""
    history_key: str = "messages"
    """Where the body has the conversation."""


class ResponseRecord(Record):
    status: int
    streamed: bool
    frames: tuple[FrameRecord, ...] = ()
    """A stream's frames, in order. Frame N of a finding is `frames[N - 1]`, if that many were kept."""
    frames_left_out: int = 0
    body: str = ""
    """The body, if it is no stream."""
    content_type: str = ""
    ending: Literal["complete", "cut", "stall", "hold"] = "complete"
    retry_headers: dict[str, str] = Field(default_factory=dict)
    """Kept only in a gateway's case."""


class CallRecord(Record):
    id: str | None
    name: str | None
    args: Any
    """An object, or the raw text of an invalid call."""


class MessageRecord(Record):
    """A reply as the wire said it or as the application got it. Private results have digests for the text."""

    text: str = ""
    reasoning: str = ""
    tool_calls: tuple[CallRecord, ...] = ()
    invalid_tool_calls: tuple[CallRecord, ...] = ()
    usage: dict[str, int] | None = None
    finish_reason: str | None = None
    error: str | None = None


class TurnRecord(Record):
    """The three things seen of a turn, and the right reading of the response."""

    number: int
    streamed: bool
    request: RequestRecord | None = None
    response: ResponseRecord | None = None
    said: MessageRecord | None = None
    got: MessageRecord | None = None
    """None in a provider case."""
    client_request: RequestRecord | None = None
    client_response: ResponseRecord | None = None
    """What a gateway was sent, and what it sent back. `request` and `response` are then those of its upstream."""


class Event(Record):
    """One line of an application's timeline."""

    seconds: float
    """From the start of the conversation."""
    turn: int
    who: Literal["user", "application", "provider"]
    text: str
    is_trouble: bool = False


class Repeats(Record):
    passed: int
    of: int


class Case(Record):
    id: str
    """`provider/model/scenario/adapter/via`, or `provider/model/scenario` for a provider case.

    In any protocol but Chat, the first part is `provider@protocol`."""
    provider: str
    protocol: str = "chat"
    upstream_protocol: str | None = None
    """In a gateway's case: what the gateway speaks to its upstream. `protocol` is what its client speaks."""
    model: str
    """For a simulated provider, `simulated` unless the run named a model."""
    scenario: str
    adapter: str | None
    """As the user typed it. None for a provider case."""
    via: str | None
    source: SourceName
    verdict: Verdict
    findings: tuple[Finding, ...] = ()
    reason: str | None = None
    """Why the case did not run to its end. It may have failed before that."""
    reason_code: str | None = None
    """For programs: `not-supported`, or with a live model's request cap, `never-sent` or `cap-reached`."""
    remark: str | None = None
    """What an endpoint's check adds to its pass, such as that only a smaller range works."""
    tested: tuple[Capability, ...] = ()
    """What the traffic really exercised. A capability that is not here was not tested by this case."""
    not_judged: tuple[str, ...] = ()
    """The fields on the wire that held a value which no rule could judge, such as `x_groq` or `usage.cost`."""
    on_trial: bool = True
    """Whether it is under test, and so counts for the exit status. If not, it was run for comparison."""
    robustness: bool = False
    """The simulation plants a fault that this provider is not known to have."""
    is_check: bool = False
    """It is a live endpoint's check. Its turns are no conversation, but requests whose replies were compared."""
    behaviour: str | None = None
    """What the client did, where several things are right: `recovered after 2 requests`, `raised openai.APIError`."""
    recovered: bool = False
    """It met trouble, and still gave an answer."""
    rerun: str | None = None
    """Only an application's case has it: the command that runs it again."""
    timeline: tuple[Event, ...] = ()
    """Of an application's case."""
    repeats: Repeats | None = None
    turns: tuple[TurnRecord, ...] = ()
    """A case with no finding and no `error` keeps only its requests."""


class RuleInfo(Record):
    id: str
    level: Level
    harm: Harm | None = None
    """That of most of its findings."""
    blame: Blame
    capability: Capability
    title: str
    """What has to hold, in a line."""
    reason: str
    source: str
    remedy: str
    in_langchain: str | None = None
    """What the remedy means for a LangChain class."""
    edge_cases: str | None = None


class AdapterInfo(Record):
    titles: tuple[str, ...]
    """The names that its users know, such as `ChatOpenAI`. They may differ by protocol."""
    driver: str
    replacements: dict[str, str] = Field(default_factory=dict)
    """By protocol, the class of ours that an application can use in its place."""


class ScenarioInfo(Record):
    title: str
    source: str | None = None
    file: str | None = None
    """The scenario file or recording, as the user gave it. None if built in."""


class Target(Record):
    """A provider and model that cases ran against."""

    provider: str
    protocol: str = "chat"
    model: str
    source: SourceName
    about: dict[str, str] = Field(default_factory=dict)
    """Where recorded or live bytes came from: `server`, `version`, `date`, `note`, `url`."""
    private: bool = False
    """Text was replaced by lengths and hashes."""
    requests: int | None = None
    """Live only: requests sent, retries included, and below, the tokens that they used."""
    input_tokens: int | None = None
    output_tokens: int | None = None
    observations: tuple[str, ...] = ()
    """Live only: a line for each thing learnt, such as reasoning characters and which echo field arrives."""
    outdated: tuple[str, ...] = ()
    """Live only: a line for each fact in the provider's file that the endpoint contradicted."""
    scorecard: Scorecard | None = None
    """Live only: the endpoint's own features and speed."""


class Impact(Record):
    """What a stock adapter did in a simulated scenario that plants a provider's fault."""

    scenario: str
    adapter: str
    via: tuple[str, ...]
    rule: str | None
    """The rule that the adapter broke. None if it coped."""
    summary: str = ""
    fault: str | None = None
    """The summary of the provider's finding that this follows from. None: any finding of that rule."""


class Environment(Record):
    python: str
    packages: dict[str, str]


class Results(Record):
    format: Literal[1] = 1
    complete: bool
    """False if the run was stopped before every planned case had a verdict."""
    environment: Environment
    command: str = "run"
    """`run`, `audit`, `live`, `serve`, `pytest`, or `report` for merged results."""
    started: str | None = None
    """ISO 8601, UTC."""
    strict: bool = False
    fail_on: tuple[Harm, ...] = ()
    """The harms that fail the run, if not all do."""
    planned: int = 0
    cases: tuple[Case, ...] = ()
    targets: tuple[Target, ...] = ()
    rules: dict[str, RuleInfo] = Field(default_factory=dict)
    """Every rule that has a finding."""
    adapters: dict[str, AdapterInfo] = Field(default_factory=dict)
    scenarios: dict[str, ScenarioInfo] = Field(default_factory=dict)
    providers: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """Each provider's file, with what it extends filled in."""
    provider_files: dict[str, str] = Field(default_factory=dict)
    """By name, where the providers that are not built in were read from."""
    impacts: dict[str, tuple[Impact, ...]] = Field(default_factory=dict)
    """By `wire.*` rule: what that fault breaks."""
    stale: tuple[str, ...] = ()
    """A line for each baseline entry that now passes or names nothing."""
    problems: tuple[str, ...] = ()
    """A line for each input file that could not be used."""
    notes: tuple[str, ...] = ()
    """Other things to tell the reader, such as traffic that was passed over."""


def is_worse(harm: Harm | None, than: Harm | None) -> bool:
    """False if either is unknown."""
    return harm is not None and than is not None and HARMS.index(harm) < HARMS.index(than)


TargetKey = tuple[SourceName, str, str, str]


def target_key(of: Case | Target) -> TargetKey:
    """What tells one target from another: source, provider, model and protocol."""
    return of.source, of.provider, of.model, of.protocol


def blank_target(key: TargetKey) -> Target:
    return Target(source=key[0], provider=key[1], model=key[2], protocol=key[3])


def with_protocol(name: str, protocol: str) -> str:
    """How ids and file names show a protocol. Chat is the default, so it is not shown."""
    return name if protocol == "chat" else f"{name}@{protocol}"
