import json
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from generator.days import utc_today
from tests.schedule.boards import board_file, rows_of_stubs
from tests.support.sites import clearshot

EDITS = """
[2026-12-29]
reroll = 1
[2027-01-01]
board = "own.json"
title = "新年 <b>"
picture = "🚀"
"""


@pytest.fixture
def days(project):
    project.write("content/own.json", board_file(rows_of_stubs(20, 10)))
    project.write("content/days.toml", EDITS)

    def days(first, last, *flags):
        return clearshot(
            "days", "--content", project.content, "--from", first, "--to", last, *flags
        )

    return days


def test_the_table_shows_each_days_number_grade_measures_and_title(days):
    _, *rows = map(str.split, days("2026-12-29", "2027-01-01").succeeded().out.splitlines())
    assert [row[:3] for row in rows[::3]] == [
        ["2026-12-29", "Tue", "363"],
        ["2027-01-01", "Fri", "366"],
    ]
    assert (rows[0][3:5], rows[0][9:11]) == (["2", "20x20"], ["reroll", "1"])
    assert rows[3][4:8] == ["20x10", "100", "10", "10"]
    assert rows[3][9:] == ["own", "board", "🚀", "新年", "<b>"]


def test_json_agrees_with_the_board_command(days, project):
    lines = days("2026-12-29", "2027-01-01", "--format=json").succeeded().out.splitlines()
    flags = ["--date=2026-12-29", "--count=4", "--content", project.content]
    boards = clearshot("board", *flags).succeeded().out.splitlines()
    listed = list(map(json.loads, lines))
    for day, board in zip(listed, map(json.loads, boards), strict=True):
        assert all(day[key] == board[key] for key in ("date", "fingerprint", "measures"))
    assert [day["chosen"] for day in listed] == [True, False, False, True]
    assert (listed[3]["title"], listed[3]["picture"]) == ("新年 <b>", "🚀")


def test_it_starts_today_or_when_the_site_opens(project):
    def dates():
        lines = clearshot("days", "--content", project.content).succeeded().out.splitlines()
        return [line.split()[0] for line in lines[1:]]

    project.settings("first_day = 2020-01-01")
    assert str(utc_today()) in dates()[:2]
    project.settings("first_day = 2999-01-01")
    assert dates() == [f"2999-01-{day:02}" for day in range(1, 15)]


def test_an_edit_changes_that_days_card_on_the_sheet_and_no_other(days, project):
    def sheet():
        return Image.open(BytesIO(days("2026-12-26", "2027-01-03", "--format=png").data))

    before = sheet()
    project.write("content/days.toml", EDITS.replace("reroll = 1", "reroll = 2"))
    left, top, right, bottom = ImageChops.difference(before, sheet()).getbbox()
    assert 1 < 7 * left / before.width < 7 * right / before.width < 2.1  # Tuesday
    assert before.height / 2 < top < bottom  # of the second week


def test_a_range_that_is_reversed_or_too_long_is_refused(days):
    days("2027-01-02", "2027-01-01").refused("before the first day")
    days("2027-01-01", "2027-12-31", "--format=png").refused("100 days")
    days("0001-01-01", "9999-12-31").refused("3,660 days")
