"""The commands other than build and verify."""

import json
import re
import signal
import socket
import subprocess
from contextlib import contextmanager
from io import BytesIO
from xml.etree import ElementTree

import httpx
import pytest
from PIL import Image

from tests.support.hosting import ROOT
from tests.support.sites import COMMAND, TODAY, clearshot, contents
from tests.support.tools import eventually


def test_board_gives_the_very_file_that_the_build_writes(built):
    lines = clearshot("board", "--date", "2026-12-24", "--count", 2).succeeded().out
    assert lines == built.read("boards/2026-12-24.json") + built.read("boards/2026-12-25.json")


def test_board_draws_text_svg_and_png():
    def board(form):
        return clearshot("board", "--seed", 5, "--level", "EASY", "--format", form).succeeded()

    count = len(json.loads(board("json").out)["arrows"])
    assert len(re.findall("[▲▶▼◀]", board("text").out)) == count
    assert (
        ElementTree.fromstring(board("svg").out).findall(".//{*}path")[1].get("d").count("Z")
        == count
    )
    assert Image.open(BytesIO(board("png").data)).size == (360, 360)


def test_consecutive_seeds_wrap_round():
    lines = clearshot("board", "--seed", 2**32 - 1, "--level", "easy", "--count", 2).out
    assert [json.loads(line)["seed"] for line in lines.splitlines()] == [2**32 - 1, 0]


@pytest.mark.parametrize(
    ("arguments", "word"),
    [
        ("board", "--date"),
        ("board --seed 1", "--level"),
        ("board --seed 4294967296 --level easy", "4,294,967,295"),
        ("board --seed 1 --level impossible", "expert"),
        ("board --date 2026-12-25 --count 2 --format png", "one board"),
        ("build --job 1", "--job"),
        ("build --jobs 0", "--jobs"),
        ("build --content nowhere", "nowhere"),
        ("build --base-url ftp://example.org", "https://"),
        ("shoot", "build"),
    ],
)
def test_bad_arguments_get_one_line(arguments, word):
    clearshot(*arguments.split()).refused(word)


def test_a_reader_that_stops_early_is_no_error():
    command = [*COMMAND, "board", "--seed", "1", "--level", "easy", "--count", "5000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


def test_stats_measures_again_the_figures_that_the_difficulty_page_shows(tmp_path, built):
    table = clearshot("stats", "--write", tmp_path / "measures.json").succeeded().out
    measured = (tmp_path / "measures.json").read_text()
    assert measured == (ROOT / "content/measures.json").read_text()
    waves = f"{json.loads(measured)['weekdays']['sunday']['waves']:g}"
    assert waves in re.search("sunday.*", table)[0].split()
    assert "1,200" in table
    assert f'Sunday</th><td class="figure-cell">{waves}<' in built.read("difficulty/index.html")


def test_init_gives_each_site_its_own_series_and_overwrites_nothing(tmp_path):
    for name in ("a", "b"):
        clearshot("init", tmp_path / name).succeeded()
    one, other = (
        clearshot("board", "--date", TODAY, "--content", tmp_path / name / "content").out
        for name in "ab"
    )
    assert one != other
    before = contents(tmp_path / "a")
    clearshot("init", tmp_path / "a").refused("already exists")
    assert contents(tmp_path / "a") == before


@contextmanager
def serving(project, today=TODAY):
    dates = ["--from", "2026-12-24", "--to", "2026-12-26", "--today", today]
    command = [*COMMAND, "serve", "--port", "0", *dates]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=project.folder, text=True, **pipes) as server:
        try:
            greeting = next(line for line in server.stdout if line.startswith("Serving"))
            yield greeting.split()[1], server
            server.send_signal(signal.SIGINT)
            assert server.wait(30) == 0
        finally:
            server.kill()


def test_serve_rebuilds_on_edits_and_outlives_a_mistake(project):
    with serving(project) as (url, server), httpx.Client(base_url=url, trust_env=False) as client:
        assert client.get("rules").status_code == 301
        lost = client.get("a/b/c")
        assert (lost.status_code, "flew off" in lost.text) == (404, True)
        project.settings("titel = 1")
        assert "titel" in server.stderr.readline()
        project.settings('title = "Darts"')
        eventually(lambda: "Darts" in client.get("").text)


def test_serve_notices_a_templates_folder_that_is_made_later(project):
    project.templates.rmdir()
    with serving(project):
        for words in ("First footer", "Second footer"):
            project.write("templates/parts/footer.html", words)
            eventually(lambda words=words: words in project.read("index.html"))


def test_serve_moves_the_browsers_date_and_runs_the_scores_service(project, browser):
    with serving(project, today="2031-05-05") as (url, _), browser.new_context() as context:
        page = context.new_page()
        page.goto(url)
        page.wait_for_selector('[data-board="2031-05-05"]')
        health = "fetch(document.querySelector('meta[name=scores]').content + 'health')"
        assert page.evaluate(f"async () => (await {health}).ok")
    assert 'name="today"' not in project.read("index.html")


def test_serve_says_when_its_port_is_taken(project):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        clearshot("serve", "--port", taken.getsockname()[1], *project.arguments()).refused("--port")
