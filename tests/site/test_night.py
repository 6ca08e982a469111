"""A night's build and check read little of the archive, yet damage to it is found and mended."""

import os
import shutil
import sys
from contextlib import contextmanager

import pytest

from generator.publish.checks.audit import audit_site
from tests.support.sites import clearshot, contents, plain, stamps, touched

ARCHIVE = {"first": "2026-01-01", "last": "2026-01-05"}
OLD = "previews/2026-01-03.png"
listeners = []
sys.addaudithook(lambda event, details: event == "open" and [f(details[0]) for f in listeners])


@contextmanager
def opened(folder):
    """The files in the folder that this process opens."""
    names = set()
    listeners.append(lambda path: names.add(str(path).removeprefix(f"{folder}/")))
    try:
        yield names
    finally:
        listeners.pop()


def flip_a_byte(path, *, keep_time):
    state, data = path.stat(), bytearray(path.read_bytes())
    data[-20] ^= 1
    path.write_bytes(data)
    if keep_time:
        os.utime(path, ns=(state.st_atime_ns, state.st_mtime_ns))


@pytest.fixture
def project(project):
    plain(project).build(**ARCHIVE).succeeded()
    project.build(first="2026-12-25", last="2026-12-25").succeeded()
    return project


def test_a_night_opens_none_of_the_old_days_between_the_first_and_the_last(project):
    with opened(project.out) as names:
        project.build(first="2026-12-26").succeeded()
        clearshot("verify", project.out, "--changed").succeeded()
    assert {"boards/2026-12-26.json", "previews/2026-12-25.png", "index.html"} <= names
    assert not [name for name in names if "2026-01-03" in name]


@pytest.mark.parametrize(
    "damage",
    [os.unlink, lambda path: path.write_bytes(b""), lambda path: flip_a_byte(path, keep_time=True)],
)
def test_an_old_file_that_was_touched_is_found_and_mended_that_night(project, damage):
    whole = contents(project.out)
    damage(project.out / OLD)
    assert OLD in clearshot("verify", project.out, "--changed").err
    assert project.work(**ARCHIVE) == {OLD}
    assert contents(project.out) == whole


def test_damage_that_leaves_no_trace_is_found_and_mended_by_the_weekly_run(project):
    # As when a cache was damaged, and then restored long after it was built.
    whole = contents(project.out)
    flip_a_byte(project.out / OLD, keep_time=True)
    for path in project.out.rglob("*"):
        state = path.stat()
        os.utime(path, ns=(state.st_atime_ns, state.st_mtime_ns - 10**14))
    assert project.work(**ARCHIVE) == set()
    clearshot("verify", project.out, "--changed").succeeded()

    result = clearshot("verify", project.out)
    assert OLD in result.err
    assert "build --recheck" in result.err
    assert project.work("--recheck", **ARCHIVE) == {OLD}
    assert contents(project.out) == whole


def test_changed_covers_all_that_the_last_build_wrote_and_what_it_could_have_broken(project):
    project.write("content/a.md", "## Here\n\n[There](b.md)")
    project.write("content/b.md", "[Back](a.md#here)")
    before = stamps(project.out)
    project.build().succeeded()
    written = {name for name in touched(project.out, before) if not name.startswith(".")}
    assert written <= set(audit_site(project.out, only_changed=True).examined)

    project.build(last="2026-12-27").succeeded()
    page = project.out / "a/index.html"
    page.write_text(page.read_text().replace('id="here"', 'id="gone"'))
    assert "b/index.html: the link ../a/#here" in clearshot("verify", project.out, "--changed").err


def test_without_a_record_of_the_last_build_changed_checks_everything(project, tmp_path):
    copy = shutil.copytree(project.out, tmp_path / "copy", ignore=shutil.ignore_patterns("begun"))
    assert audit_site(copy, only_changed=True) == audit_site(copy)
    clearshot("verify", copy / "index.html", "--changed").refused("folder")
