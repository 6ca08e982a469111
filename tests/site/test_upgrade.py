"""`clearshot upgrade`, on the files that release 1.0.0's own `init` wrote."""

import re
import tarfile
from datetime import timedelta
from importlib.metadata import version
from zipfile import ZipFile

import pytest

from generator.days import utc_today
from generator.install.vendoring import WORKFLOW, pins, wheel_name
from tests.support.hosting import ROOT
from tests.support.sites import clearshot, contents

OLD_WHEEL = "vendor/clearshot-1.0.0-py3-none-any.whl"
FIRST_DAY = utc_today() - timedelta(days=3)


@pytest.fixture
def site(tmp_path):
    with tarfile.open(ROOT / "tests/fixtures/started-by-1.0.0.tar.xz") as archive:
        archive.extractall(folder := tmp_path / "mine", filter="data")
    edit(folder / "content/site.toml", "first_day = .*", f"first_day = {FIRST_DAY}")
    return folder


def edit(path, pattern, replacement):
    text, count = re.subn(pattern, replacement, path.read_text(encoding="utf-8"), count=1)
    assert count
    path.write_text(text, encoding="utf-8")


def repack(site, change):
    """Make the vendored release another one. `change` edits its files, by name."""
    with ZipFile(site / OLD_WHEEL) as wheel:
        files = {name: wheel.read(name) for name in wheel.namelist()}
    change(files)
    with ZipFile(site / OLD_WHEEL, "w") as wheel:
        for name, data in files.items():
            wheel.writestr(name, data)


def assert_refused_whole(site, *words):
    before = contents(site)
    clearshot("upgrade", site).refused(*words)
    assert contents(site) == before


def test_it_replaces_the_wheel_pins_and_workflow_and_nothing_else(site, monkeypatch):
    edit(site / "requirements.txt", "Jinja2==.*", "jinja2 == 3.0  # old\n# mine\nawscli==1.0")
    edit(site / "requirements.txt", r"\.whl", ".whl[scores]")
    (site / WORKFLOW).write_bytes((site / WORKFLOW).read_bytes().replace(b"\n", b"\r\n"))
    edit(site / "content/site.toml", "$", f"\ngenerator_2_from = {utc_today() + timedelta(9)}")
    own = contents(site / "content")
    monkeypatch.chdir(site)
    assert f"from {FIRST_DAY} to " in clearshot("upgrade").succeeded().out

    assert contents(site / "content") == own
    assert list((site / "vendor").iterdir()) == [site / wheel_name()]
    with ZipFile(site / wheel_name()) as wheel:
        assert wheel.read("generator/cli.py") == (ROOT / "generator/cli.py").read_bytes()
    _, *lines = (site / "requirements.txt").read_text().splitlines()
    assert lines == [f"./{wheel_name()}[scores]", *pins(), "# mine", "awscli==1.0"]
    assert (site / WORKFLOW).read_text() == (ROOT / WORKFLOW).read_text()
    clearshot("build").succeeded()

    upgraded = contents(site)
    assert f"has Clear Shot {version('clearshot')} already" in clearshot("upgrade").succeeded().out
    assert contents(site) == upgraded


def test_it_keeps_and_names_what_the_operator_must_compare(site):
    def change(files):
        for name in ("templates/404.html", "content/rules.md", WORKFLOW):
            files[f"generator/shipped/{name}"] += b"\n# as it used to be\n"
        files["generator/shipped/templates/retired.html"] = b"old"
        files["generator/shipped/templates/robots.txt"] = (
            ROOT / "templates/robots.txt"
        ).read_bytes()
        files["generator/shipped/content/strings.toml"] = b'[difficulty]\n1 = "Was"\n9 = "Gone"'

    repack(site, change)
    (site / "templates").mkdir()
    for name in ("404.html", "retired.html", "robots.txt", "mine.html"):
        (site / "templates" / name).write_text("mine")
    (site / "content/strings.toml").write_text('[difficulty]\n1 = "Was"\n9 = "Mine"')
    edit(site / WORKFLOW, "17 2", "17 3")
    workflow = (site / WORKFLOW).read_bytes()

    said = clearshot("upgrade", site).succeeded().out
    assert (site / WORKFLOW).read_bytes() == workflow
    assert f"You have edited {WORKFLOW}" in said
    assert "templates/404.html: the original has changed\n" in said
    assert "templates/retired.html: the original has gone" in said
    assert "strings.toml: difficulty.1: the original has changed (you had not edited it)" in said
    assert "strings.toml: difficulty.9: the original has gone" in said
    assert not re.search(r"robots\.txt|mine\.html", said)


def test_a_release_that_made_other_boards_is_not_replaced(site):
    def change(files):
        files["generator/puzzle/chance.py"] += b"\nhash_text = len\n"

    repack(site, change)
    assert_refused_whole(site, f"board of {FIRST_DAY}", "nothing was written")


def test_a_choice_that_would_change_a_begun_day_stops_it(site):
    (site / "content/days.toml").write_text(f"[{utc_today()}]\nreroll = 1")
    assert_refused_whole(site, f"board of {utc_today()}")


def test_the_built_site_is_compared_too(site, monkeypatch):
    monkeypatch.chdir(site)
    clearshot("build", "--to", FIRST_DAY).succeeded()
    edit(site / "content/site.toml", 'series = ".*"', 'series = "another"')
    assert_refused_whole(site, f"board of {FIRST_DAY}")


def test_it_never_goes_back_to_an_earlier_release(site):
    def change(files):
        files["clearshot-1.0.0.dist-info/METADATA"] = b"Name: clearshot\nVersion: 99.0\n"

    repack(site, change)
    assert_refused_whole(site, "has Clear Shot 99.0")


def test_a_folder_without_its_wheel_is_refused(site):
    (site / OLD_WHEEL).write_text("a pointer that Git LFS left")
    assert_refused_whole(site, "missing or damaged")
    (site / "requirements.txt").unlink()
    assert_refused_whole(site, "not a site that clearshot init made")


def test_words_in_a_shipped_language_are_compared_with_that_language(site):
    def change(files):
        for code in ("es", "de"):
            files[f"generator/shipped/languages/{code}/strings.toml"] = b'page.start = "Was"'
        files["generator/shipped/languages/es/rules.md"] = b"# Antes"

    repack(site, change)
    edit(site / "content/site.toml", "language = .*", 'languages = ["es-MX", "de"]')
    (site / "content/rules.md").write_text("# Antes")
    (site / "content/strings.toml").write_text('page.start = "Was"')
    (site / "content/de").mkdir()
    (site / "content/de/strings.toml").write_text('page.start = "Los"')
    said = clearshot("upgrade", site).succeeded().out
    assert "content/rules.md: the original has changed (you had not edited it)" in said
    assert "content/strings.toml: page.start: the original has changed (you had not" in said
    assert "content/de/strings.toml: page.start: the original has changed\n" in said
