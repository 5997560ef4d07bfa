"""Bad input gets exit status 2 and a message with the file, the line, the cause and the nearest valid name."""

from pathlib import Path

import pytest

GOOD = "title: Fine\nturns:\n  - user: Hi\n    reply: {text: Hello.}\n"
BOMB = "a0: &a0 [x, x, x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}, *a{n}]\n" for n in range(30))


def assert_refused(ran, *words):
    assert (ran.status, ran.results) == (2, None)
    assert [word for word in words if word not in ran.said] == [], ran.said


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--adapter", "langchain-opnai"], ["'langchain-opnai'", "Did you mean 'langchain-openai'?"]),
        (["--adapter", "langchain_openai:ChatOpenAi"], ["Did you mean 'ChatOpenAI'?"]),
        (["--adapter", "no_such_module:Model"], ["will not import", "No module named 'no_such_module'"]),
        (["--adapter", "absent.py:Model"], ["absent.py", "no such file"]),
        (["--adapter", "pathlib:Path"], ["neither a chat model class nor a function"]),
        (["--provider", "DeepSeak"], ["Did you mean 'deepseek'?"]),
        (["--provider", "absent.yaml"], ["absent.yaml", "No such file"]),
        (["--scenario", "plain-anser"], ["Did you mean 'plain-answer'?"]),
        (["--via", "astraem"], ["Did you mean 'astream'?"]),
        (["--config", "absent.yaml"], ["absent.yaml", "No such file"]),
        (["--jobs", "0"], ["--jobs"]),
    ],
)
def test_an_unknown_name(command, arguments, words):
    assert_refused(command("run", "--scenario", "multi-turn", *arguments), *words)


def test_nothing_to_run(command):
    assert_refused(
        command("run", "--adapter", "reference", "--scenario", "tool-id-format"), "nothing to run", "mistral"
    )


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("import os\nimport no_such_module\n", ["mine.py:2", "ModuleNotFoundError"]),
        ("\n\ndef Model(:\n", ["mine.py:3", "SyntaxError"]),
        ("import sys\nsys.exit('no key')\n", ["mine.py:2", "no key"]),
    ],
)
def test_an_adapter_that_will_not_import(command, source, words):
    Path("mine.py").write_text(source)

    assert_refused(command("run", "--scenario", "multi-turn", "--adapter", "mine.py:Model"), *words)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (GOOD.replace("reply", "repyl"), ["s.yaml:4", "Did you mean 'reply'?"]),
        (GOOD.replace("Hello.", "18"), ["s.yaml:4", "put 18 in quotes"]),
        (GOOD.replace("Hello.", ""), ["s.yaml:4", "has no value"]),
        (f"```yaml\n{GOOD}```\n", ["s.yaml:1", "remove any ``` line"]),
        (GOOD + "title: Again\n", ["s.yaml:5", "twice"]),
        (GOOD + "tools: [get_wether]\n", ["s.yaml:5", "Did you mean 'get_weather'?"]),
        (GOOD + "providers: [deepseak]\n", ["s.yaml:5", "Did you mean 'deepseek'?"]),
        (GOOD + "breaks: [wire.dones]\n", ["s.yaml:5", "Did you mean 'wire.done'?"]),
        (GOOD + "breaks: [wire.done]\n", ["s.yaml:5", "do not break wire.done"]),
        (GOOD.replace("    reply", "\treply"), ["s.yaml:4", "not valid YAML"]),
        ("", ["s.yaml", "is empty"]),
        (BOMB, ["s.yaml", "alias limit"]),
        ("[" * 100 + "]" * 100, ["s.yaml:1", "nesting limit"]),
        ("[" * 100_000, ["s.yaml:1", "nesting"]),
        ("#" * 2**23, ["s.yaml", "size limit"]),
        (GOOD.replace("title: ", "title:\xa0"), ["s.yaml:2", "no-break space"]),
        ("title: !!python/name:os.getcwd\n", ["s.yaml:1", "not valid YAML"]),
    ],
    ids=lambda value: value[-1] if isinstance(value, list) else "",
)
def test_a_wrong_scenario(command, text, words):
    Path("s.yaml").write_text(text)

    assert_refused(command("run", "--adapter", "reference", "--scenario", "s.yaml"), *words)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("echo:\n  levle: must\n", ["p.yaml:2", "Did you mean 'level'?"]),
        ("reasoning:\n  field: reasoning-content\n", ["p.yaml:2", "Did you mean 'reasoning_content'?"]),
        ("echo:\n  date: 25/12/2026\n", ["p.yaml:2", "YYYY-MM-DD"]),
        ("extends: deepseak\n", ["p.yaml:1", "Did you mean 'deepseek'?"]),
        ("extends: p.yaml\n", ["p.yaml:1", "leads back"]),
    ],
)
def test_a_wrong_provider(command, text, words):
    Path("p.yaml").write_text(text)

    assert_refused(command("run", "--scenario", "multi-turn", "--provider", "p.yaml"), *words)


def test_a_wrong_setting(command):
    Path("pyproject.toml").write_text('[tool.conformance]\nstrict = true\nadaptor = "vllm"\n')

    assert_refused(command("run"), "pyproject.toml:3", "Did you mean 'adapter'?")


def test_a_file_that_is_no_recording(command):
    Path("notes.txt").write_text("Ask the vendor about it.\n")

    assert_refused(command("audit", "notes.txt"), "notes.txt", "not a recording")


def test_one_bad_scenario_in_a_folder_does_not_stop_the_rest(command):
    Path("mine").mkdir()
    Path("mine/a-key.yaml").write_text(GOOD.replace("reply", "repyl"))
    Path("mine/b-rule.yaml").write_text(GOOD + "breaks: [wire.dones]\n")
    Path("mine/good.yaml").write_text(GOOD)

    ran = command("run", "--adapter", "reference", "--scenario", "mine", "--via", "invoke")

    assert (ran.status, ran.ids, ran.verdicts) == (2, ["generic/simulated/good/reference/invoke"], {"pass"})
    assert "a-key.yaml:4" in ran.said
    assert "b-rule.yaml:5" in ran.said


def test_chats_frames_in_another_protocol_are_bad_input_and_no_fault_of_the_adapter(command):
    turn = "{user: Hi, frames: [{content: Hi}], reply: {text: Hi}}"
    Path("mine.yaml").write_text(f"title: t\nprotocols: [messages]\nturns: [{turn}]")

    ran = command("run", "--protocol=messages", "--scenario=mine.yaml")

    assert ran.status == 2 and "Chat's deltas" in ran.said
