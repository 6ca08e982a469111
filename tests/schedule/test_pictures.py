import unicodedata
from dataclasses import asdict
from datetime import date

import pytest
import regex

from generator.days import days_from
from generator.errors import ClearShotError
from generator.schedule.picture_of_day import YEAR, PictureList, picture_of_day
from generator.schedule.pictures import read_pictures


@pytest.fixture
def shipped(tmp_path):
    return read_pictures(tmp_path)


def year_of(pictures, year, series="clearshot"):
    days = days_from(date(year, 1, 1), date(year, 12, 31))
    return [picture_of_day(pictures, series, day) for day in days]


def test_no_picture_comes_twice_in_a_year(shipped):
    assert len(shipped.dated) + len(shipped.others) == 366
    assert [len(set(year_of(shipped, year))) for year in (2027, 2028)] == [365, 366]


def test_each_is_one_character_that_a_phone_draws_in_colour(shipped):
    for emoji in year_of(shipped, 2028):
        assert regex.fullmatch(r"\p{Emoji_Presentation}|\p{Emoji}\uFE0F", emoji)
        assert not regex.match(r"\p{Emoji_Modifier_Base}", emoji), unicodedata.name(emoji[0])


def test_only_the_dated_pictures_are_shared_by_years_and_series(shipped):
    ours = year_of(shipped, 2026)
    assert ours[-7] == "🎄"
    for theirs in (year_of(shipped, 2027), year_of(shipped, 2026, "another")):
        shared = sum(one == other for one, other in zip(ours, theirs, strict=True))
        assert len(shipped.dated) - 1 <= shared < len(shipped.dated) + 8


def test_the_browser_picks_the_same(shipped, run_js):
    days = [*days_from(date(2027, 12, 1), date(2029, 3, 2)), date.min, date.max]
    script = """({ pictureOfDay }, [list, series, days]) =>
        days.map((day) => pictureOfDay(list, series, day))"""
    for pictures, series in [(shipped, "clearshot"), (PictureList({}, ("🍎", "🐢", "🚀")), "Año")]:
        argument = [asdict(pictures), series, list(map(str, days))]
        expected = [picture_of_day(pictures, series, day) for day in days]
        assert run_js("puzzle/picture-of-day.js", script, argument) == expected


@pytest.mark.parametrize("others", ['"🍎 🐢 ☀"', '"""\n🍎,🐢☀️\n🍎"""', '["🍎", "🐢", "☀"]'])
def test_an_operators_short_list_takes_turns(tmp_path, others):
    text = f'others = {others}\n[dated]\n1-2 = "🎂"'
    (tmp_path / "pictures.toml").write_text(text, encoding="utf-8")
    first, second, *rest = year_of(read_pictures(tmp_path), 2028)
    assert second == "🎂"
    assert {first, *rest[:2]} == {"🍎", "🐢", "☀\ufe0f"}
    assert rest[:-3] == rest[3:]


def test_a_list_may_date_every_day(tmp_path):
    lines = ["[dated]", *(f'{day} = "🍎"' for day in YEAR)]
    (tmp_path / "pictures.toml").write_text("\n".join(lines), encoding="utf-8")
    assert set(year_of(read_pictures(tmp_path), 2028)) == {"🍎"}


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "some days have no picture"),
        ('other = "🍎"', 'Did you mean "others"'),
        ('others = "🍎 pear"', '"p" is not one emoji'),
        ("others = 3", "in quotes"),
        ('others = "🍎"\n[dated]\n25-12 = "🎄"', "not a month and a day"),
        ('others = "🍎"\n[dated]\n1-1 = "🎄"\n01-01 = "🎆"', "twice"),
        ('[dated]\nothers = "🍎"', "above the"),
    ],
)
def test_a_mistake_in_the_list_is_named(tmp_path, text, complaint):
    (tmp_path / "pictures.toml").write_text(text, encoding="utf-8")
    with pytest.raises(ClearShotError, match=f"pictures.toml: .*{complaint}"):
        read_pictures(tmp_path)
