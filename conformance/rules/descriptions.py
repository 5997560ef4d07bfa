"""What each rule requires and why, read from `about/` and from each protocol's `about.yaml`."""

from functools import cache
from pathlib import Path

from conformance.providers.files import read_yaml
from conformance.results.schema import Blame, RuleInfo

_BLAME: dict[str, Blame] = {
    "request": "adapter",
    "wire": "provider",
    "message": "adapter",
    "model": "model",
    "gateway": "gateway",
    "app": "app",
}


@cache
def catalogue() -> dict[str, RuleInfo]:
    """Every rule, by id, in the order in which findings are listed."""
    here = Path(__file__).parent
    files = [*sorted(here.glob("about/*.yaml")), *sorted(here.parent.glob("protocols/*/about.yaml"))]
    entries = {id: about for file in files for id, about in read_yaml(file).items()}
    return {
        id: RuleInfo(id=id, blame=blame, **about)
        for family, blame in _BLAME.items()
        for id, about in entries.items()
        if id.startswith(f"{family}.")
    }
