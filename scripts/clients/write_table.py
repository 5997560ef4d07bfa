"""The part of `table.py` that runs in the clients' environment. Its one argument is that script's options, as JSON."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata
from pathlib import Path

from conformance.engine.gather import now
from conformance.engine.workers import core_count
from conformance.providers.files import unknown

from .client_table import ClientTable, client_markdown, client_page
from .measure import Row, measure
from .setups import Client, read_setups

HERE, REPORTS = Path(__file__).parent, Path("reports")
_MARKDOWN, _PAGE = "compatibility.md", "clients.html"
_GATEWAY_HEADING = "## A gateway's protocol pairs"


def versions() -> dict[str, str]:
    """Of the pinned packages, and of the LangChain that they run on."""
    lines = (line for file in sorted(HERE.glob("*.txt")) for line in file.read_text().splitlines() if "==" in line)
    names = [line.partition("==")[0].partition("[")[0] for line in lines]
    names += [f"langchain-{each}" for each in ("core", "openai", "anthropic", "deepseek")] + ["provider-conformance"]
    node = json.loads((HERE / "package.json").read_text())["dependencies"]
    return {name: metadata.version(name) for name in sorted(names)} | node


def gateway_sections(file: Path) -> str:
    return "".join(file.read_text(encoding="utf-8").partition(f"\n{_GATEWAY_HEADING}")[1:])


def main(client: list[str], provider: list[str], gateway: str | None) -> int:
    """Returns 1 if a cell could not be tested."""
    setups = read_setups()
    clients = {each.name: each for each in setups.clients}
    for kind, given, known in (("client", client, clients), ("provider", provider, setups.providers)):
        for name in set(given) - set(known):
            sys.exit(unknown(kind, name, known))
    # Without a new gateway run, the last one's sections stay.
    sections = gateway_sections(Path(gateway) if gateway else REPORTS / _MARKDOWN)

    def row_of(each: Client) -> Row:
        row = measure(each, setups, provider or setups.providers, planted=not provider)
        print(*(f"{each.name} on {key}: {cell.headline}" for key, cell in row.cells.items()), sep="\n", flush=True)
        return row

    with ThreadPoolExecutor(core_count()) as pool:
        rows = list(pool.map(row_of, (clients[name] for name in client or clients)))
    table = ClientTable(now().date().isoformat(), setups, rows, versions())
    out = REPORTS / "latest" if client or provider else REPORTS
    out.mkdir(exist_ok=True)
    (out / _PAGE).write_text(client_page(table), encoding="utf-8")
    (out / _MARKDOWN).write_text(client_markdown(table, _PAGE) + sections, encoding="utf-8")
    print(f"Wrote {out / _MARKDOWN} and {out / _PAGE}")
    return int(any(cell.state == "untested" for row in rows for cell in row.cells.values()))


if __name__ == "__main__":
    sys.exit(main(**json.loads(sys.argv[1])))
