import re
import tomllib

import pytest

from generator.days import utc_today
from generator.files import read_toml
from generator.render.words import phrases_of
from tests.support.hosting import ROOT
from tests.support.sites import clearshot


def test_a_new_site_has_the_newest_boards_and_is_told_what_to_set(tmp_path):
    assert "feedback has nowhere to go" in clearshot("init", tmp_path).succeeded().out
    settings = read_toml(tmp_path / "content/site.toml")
    assert settings["series"] != "clearshot"
    assert settings["generator_2_from"] == settings["first_day"]
    assert "# reroll = 1" in (tmp_path / "content/days.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize(("language", "words"), [("en-GB", "content"), ("pl", "languages/pl")])
def test_its_strings_change_nothing_until_a_line_is_uncommented(tmp_path, language, words):
    clearshot("init", tmp_path, "--language", language).succeeded()
    text = (tmp_path / "content/strings.toml").read_text(encoding="utf-8")
    assert tomllib.loads(text) == {}
    uncommented = re.sub(r"(?m)^# (?=\w+\.\S+ = )", "", text)
    assert tomllib.loads(uncommented) == read_toml(ROOT / words / "strings.toml")


@pytest.mark.parametrize(
    "language", [path.parent.name for path in sorted(ROOT.glob("languages/*/rules.md"))]
)
def test_a_new_site_builds_in_each_language_with_its_rules_edited(tmp_path, monkeypatch, language):
    clearshot("init", tmp_path, "--language", language).succeeded()
    monkeypatch.chdir(tmp_path)
    with (tmp_path / "content/rules.md").open("a") as rules:
        rules.write("\n1 2 3\n")
    today = utc_today()
    assert "untranslated" not in clearshot("build", "--to", today).succeeded().out


def test_a_site_in_a_shipped_language_is_ready_to_publish(tmp_path, monkeypatch):
    clearshot("init", tmp_path, "--language", "es_mx").succeeded()
    monkeypatch.chdir(tmp_path)
    clearshot("build").succeeded()
    clearshot("verify", "site").succeeded()
    spanish = phrases_of(read_toml(ROOT / "languages/es/strings.toml"))
    home, rules = (
        (tmp_path / "site" / at / "index.html").read_text("utf-8") for at in ("", "rules")
    )
    assert 'lang="es-MX"' in home
    assert spanish["page.start"] in home
    assert (
        re.search(r"(?m)^## (.*)", (ROOT / "languages/es/rules.md").read_text("utf-8"))[1] in rules
    )
    assert not (tmp_path / "site/how-it-works").exists()


def test_another_language_is_told_to_translate_and_a_wrong_one_is_refused(tmp_path):
    clearshot("init", tmp_path, "--language", "spanish").refused("--language", "language code")
    assert not list(tmp_path.iterdir())
    assert "no words in nl" in clearshot("init", tmp_path, "--language", "nl").succeeded().out
