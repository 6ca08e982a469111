"""The day's times on the page, against the real service."""

from datetime import date

import pytest
from playwright.sync_api import expect

from generator.scores.server import beside
from tests.support.audit import assert_accessible


@pytest.fixture
def person(visitor, host, project):
    project.out.mkdir()
    database = str(project.folder / "scores.db")
    url, today = host(project.out), date(2026, 12, 25)
    with beside(series="clearshot", origins=[url[:-1]], database=database, today=today) as service:
        project.settings(f'scores_url = "{service}"')
        project.build().succeeded()
        yield lambda: visitor(url=url, reduced_motion="reduce").open()


def rows(player):
    return player.hook("time")


def options(player):
    player.page.get_by_text("Change my name, or leave").click()
    return player


def test_players_see_their_place_among_each_other(person):
    slow = person().start().finish(seconds=300)
    slow.sees("You are number 1 of 1")
    fast = person().start().press("Hint")
    fast.click(fast.blocked()[0])
    fast.finish(seconds=100).sees("You are number 1 of 2. That is faster than 100%")
    cells = rows(fast).first.locator("td")
    expect(cells).to_have_text(["1", fast.hook("clock").inner_text(), "1", "1"])
    expect(fast.page.get_by_role("img", name="spread").locator("[data-label=You]")).to_be_visible()
    assert_accessible(options(fast).page)
    slow.reload().sees("You are number 2 of 2")
    expect(rows(slow.press("No. 2 of 2")).last).to_be_in_viewport()
    slow.press("Reset").start().finish(seconds=20).reload().sees("You are number 2 of 2")


def test_a_finish_after_a_reset_is_listed_but_not_ranked(person):
    player = person().start().press("Reset").start().finish(seconds=60)
    player.sees("listed but not ranked")
    expect(rows(player)).to_have_count(1)


def test_a_name_can_be_changed_and_stays_text(person):
    player = options(person().start().finish(seconds=60))
    expect(rows(player)).to_have_count(1)
    for name, answer in [("x" * 25, "1 to 24 characters"), ("<img src=x> Жо 矢", "is saved")]:
        player.page.get_by_label("Your name").fill(name)
        player.press("Save").sees(answer)
    other = person().start().finish(seconds=90)
    expect(rows(other).first.locator("th")).to_have_text("<img src=x> Жо 矢")


def test_leaving_deletes_the_entries_and_sends_no_more(person):
    player = options(person().start().finish(seconds=60))
    expect(rows(player)).to_have_count(1)
    player.page.on("dialog", lambda dialog: dialog.accept())
    player.press("Leave, and delete my times").sees("0 players have finished")
    player.open("?date=2026-12-24").start().finish(seconds=60).sees("0 players have finished")


@pytest.mark.parametrize("trouble", ["down", "failing", "silent"])
def test_play_is_untouched_by_a_service_in_trouble_and_the_run_is_sent_later(person, trouble):
    answers = {
        "down": lambda route: route.abort(),
        "failing": lambda route: route.fulfill(status=503),
        "silent": lambda route: None,
    }
    player = person()
    player.page.route("**/v1/**", answers[trouble])
    player.start().finish(seconds=60).shows(streak=1)
    player.sees("Fetching" if trouble == "silent" else "will be sent later")
    player.page.goto("about:blank")
    player.page.unroute_all(behavior="ignoreErrors")
    with player.page.expect_response(lambda response: response.request.method == "PUT"):
        player.page.goto(f"{player.url}rules/")
    player.open().sees("You are number 1 of 1")


def test_a_run_outlives_the_loss_of_the_results_code(person):
    player = person()
    player.page.route("**/finish.js", lambda route: route.abort())
    player.start().wait(60)
    player.click(*player.solution)
    player.sees("Part of this page didn’t load")
    player.page.unroute_all()
    player.reload().sees("You are number 1 of 1")


def test_opting_out_withdraws_a_run_that_is_still_waiting(person):
    player = person()
    player.page.route("**/v1/**", lambda route: route.abort())
    player.start().finish(seconds=60).sees("will be sent later")
    player.press("Settings").page.get_by_label("Put my finishes").uncheck()
    player.page.unroute_all()
    player.reload().sees("0 players have finished. You are staying off the lists.")


def test_an_import_brings_the_player_to_a_phone_that_has_already_tried_the_game(person):
    old = person().start().finish(seconds=60)
    old.sees("You are number 1 of 1")
    new = person().start()
    new.upload(old.export()).sees("Imported")
    new.open().sees("You are number 1 of 1")


def test_without_a_service_there_are_no_times(player):
    expect(player.finish().page.get_by_text("The day’s times", exact=True)).to_be_hidden()
