"""The options that several subcommands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, get_args

from typer import Option

from conformance.providers.schema import ProtocolName

if TYPE_CHECKING:
    from conformance.engine.settings import Settings

PROTOCOL_NAMES = ", ".join(get_args(ProtocolName))

Adapters = Annotated[
    list[str] | None,
    Option(
        "--adapter",
        metavar="ADAPTER",
        help="A built-in name, module:Name, path/file.py:Name, cmd:COMMAND or none. Repeatable.",
    ),
]
Providers = Annotated[
    list[str] | None,
    Option("--provider", metavar="NAME|FILE|all", help="A provider's name or file. Repeatable."),
]
Scenarios = Annotated[
    list[str] | None,
    Option("--scenario", metavar="GLOB|FILE|DIR", help="Built-in scenarios by id, or your own files. Repeatable."),
]
Via = Annotated[list[str] | None, Option("--via", metavar="NAME", help="A call path; by default all. Repeatable.")]
Protocols = Annotated[
    list[str] | None,
    Option("--protocol", metavar="NAME", help=f"{PROTOCOL_NAMES}; by default the provider's first. Repeatable."),
]
Model = Annotated[str | None, Option(metavar="NAME", help="The model's name, as your application gives it.")]
Tools = Annotated[
    list[str] | None,
    Option("--tool", metavar="'NAME=JSON'", help="A tool that may really be run, and its arguments. Repeatable."),
]
Config = Annotated[Path | None, Option(metavar="FILE", help="Test each entry of a YAML `models:` list.")]
Cassettes = Annotated[
    list[Path] | None, Option(metavar="DIR", help="Replay these cassettes, and simulate nothing. Repeatable.")
]
Out = Annotated[Path | None, Option(metavar="DIR", help="Where the report goes; by default reports/latest.")]
Baseline = Annotated[Path | None, Option(metavar="FILE", help="The failures that are expected.")]
UpdateBaseline = Annotated[bool, Option("--update-baseline", help="Write this run's failures to the baseline.")]
Strict = Annotated[bool | None, Option("--strict/--no-strict", help="Fail on `warn` too.", show_default=False)]
FailOn = Annotated[
    list[str] | None,
    Option(
        "--fail-on",
        metavar="HARMS",
        help="Fail only on these, of breaks, acts, loses, costs and cosmetic. Separate them with commas.",
    ),
]
Robustness = Annotated[
    bool | None,
    Option(
        "--robustness/--no-robustness",
        help="Also plant faults that the provider is not known to have; on by default.",
        show_default=False,
    ),
]
Verbose = Annotated[
    bool | None, Option("--verbose", "-v", help="Show the grids and every problem.", show_default=False)
]
Headers = Annotated[
    list[str] | None,
    Option(
        "--header",
        metavar="'NAME: VALUE'",
        help="Send it too. The value is a secret, and may be $VARIABLE. Repeatable.",
    ),
]
Jobs = Annotated[int | None, Option(min=1, metavar="N", help="Worker processes; by default one a core.")]
Deadline = Annotated[float | None, Option(min=0.1, metavar="SECONDS", help="How long one case may take.")]


def settings_with(options: dict[str, Any]) -> "Settings":
    """The project's settings, with each of these options that is a setting too."""
    from conformance.engine.settings import Settings, read_settings

    return read_settings(Path()).overridden(**{name: options[name] for name in options.keys() & Settings.model_fields})
