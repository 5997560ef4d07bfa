import errno
import json
import re
import shutil
from pathlib import Path

import pytest

from conformance.providers.files import InputError
from conformance.reporting import check_out, write_report
from conformance.reporting.links import adapter_page
from conformance.results.store import read_results
from tests.reporting.records import case, finding, mixed, results, turn


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.slow
def test_every_link_leads_somewhere(real_report):
    links = 0
    for page in real_report.rglob("*.html"):
        ids = re.findall(r' id="([^"]+)"', page.read_text())
        assert len(ids) == len(set(ids))
        for file, name in re.findall(r'href="(?!https?:|data:)([^"#?]*)[^"#]*#?([^"]*)"', page.read_text()):
            target = (page.parent / file if file else page).read_text()
            assert not name or f' id="{name}"' in target
            links += name.startswith("f-")
    assert links > 10


def test_a_new_report_removes_only_our_old_pages(tmp_path):
    assert write_report(mixed(), tmp_path) == tmp_path / "index.html"
    (old,) = (tmp_path / "pages").glob("*acme*")
    shutil.copy(old, tmp_path / "pages/kept.html")
    (tmp_path / "pages/mine.html").write_text("mine")
    (tmp_path / "notes.txt").write_text("mine")
    write_report(results(case()), tmp_path)
    (new,) = (tmp_path / "pages").glob("*vllm*")
    ours = {"index.html", "results.json", "junit.xml", "report.md", f"pages/{new.name}", adapter_page("stock")}
    assert contents(tmp_path).keys() == ours | {"notes.txt", "pages/kept.html", "pages/mine.html"}


@pytest.mark.parametrize("name", ["index.html", "results.json", "junit.xml", "report.md", "pages"])
def test_someone_elses_file_is_never_replaced(tmp_path, name):
    (tmp_path / name).write_text("{}")
    for attempt in (check_out, lambda out: write_report(mixed(), out)):
        with pytest.raises(InputError, match="another --out") as refusal:
            attempt(tmp_path)
        assert refusal.value.file == tmp_path / name
    assert contents(tmp_path) == {name: b"{}"}


def test_checking_writes_nothing(tmp_path):
    check_out(tmp_path / "a/b")
    assert list(tmp_path.iterdir()) == []
    (tmp_path / "a").touch()
    with pytest.raises(InputError, match="is not a folder"):
        check_out(tmp_path / "a/b")


@pytest.mark.parametrize("stop", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
def test_a_stopped_write_leaves_whole_files(tmp_path, monkeypatch, stop):
    write_report(mixed(), tmp_path)
    before, write = contents(tmp_path), Path.write_bytes

    def write_until_the_index(path, data):
        if path.name == "index.html":
            write(path, data[:100])
            raise stop
        write(path, data)

    monkeypatch.setattr(Path, "write_bytes", write_until_the_index)
    with pytest.raises(type(stop)):
        write_report(results(case()), tmp_path)
    assert len(read_results(tmp_path).cases) == 1
    assert {**contents(tmp_path), "results.json": b""} == {**before, "results.json": b""}


def test_page_names_are_safe_and_distinct(tmp_path):
    models = ["a/b", "a:b", "A:B", "../../x", "CON", "模型", "型模", "m" * 400, "m" * 401, "\ud83d"]
    write_report(results(*(case(finding(), provider="..", model=model) for model in models)), tmp_path)
    names = [path.name for path in (tmp_path / "pages").iterdir()]
    assert len(names) == len(models) + 1  # and the adapter's
    assert all(re.fullmatch(r"[a-z0-9-]{1,60}\.html", name) for name in names)


def test_a_run_with_no_case_is_not_green(tmp_path):
    assert "Nothing was tested." in write_report(results(), tmp_path).read_text()


def test_deeply_nested_values_are_reported(tmp_path):
    deep = json.loads('{"a":' * 400 + "1" + "}" * 400)
    write_report(results(case(finding(), turns=(turn(deep),))), tmp_path)
    assert read_results(tmp_path).cases[0].turns[0].request.body == deep
