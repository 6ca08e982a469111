"""An operator's copies of 1.0.0's templates still give a working game."""

import tarfile

import pytest
from playwright.sync_api import expect

from tests.support.hosting import ROOT
from tests.support.newspaper import TITLE, striped, write_days


@pytest.mark.parametrize("kept", ["", "base.html", "game.html", "daily.html", "parts/"])
def test_the_game_plays_with_some_or_all_of_them(visitor, host, project, kept):
    with tarfile.open(ROOT / "tests/fixtures/templates-of-1.0.0.tar.xz") as archive:
        members = [one for one in archive if one.name.startswith(f"templates/{kept}")]
        archive.extractall(project.folder, members, filter="data")
    write_days(project)
    project.build().succeeded()
    player = visitor(url=host(project.out)).open("", striped(20, 10))
    player.sees(TITLE)
    player.start().click(*player.solution[:3])
    for part in (player.hook("board"), player.control("Hint")):
        expect(part).to_be_in_viewport(ratio=1)
    assert "No. 359" in player.finish().shared("Share")
    expect(player.picture()).to_be_visible()
    player.open("play/?seed=1&d=easy").start().finish().press("Review")
    for path in ("stats/", "archive/", "archive/2026/12/", "rules/", "print/", "make/", "embed/"):
        player.page.goto(player.url + path)
    player.page.route("**/boards/*", lambda route: route.abort())
    player.page.goto(player.url)
    player.sees("has to be fetched")
