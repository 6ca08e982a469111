"""The rules, as a player meets them."""

import json
import re

import pytest
from playwright.sync_api import expect

from generator.puzzle.board import direction, lane

COLOUR = "(arrow) => getComputedStyle(arrow).color.match(/\\d+/g).map(Number)"


def test_a_whole_game_by_pointer_with_a_bump_a_hint_and_a_reload(visitor):
    player = visitor().open()
    assert player.id == "2026-12-25"
    expect(player.arrow(0)).to_be_hidden()
    player.press("Start Game")
    player.click(*player.solution[:30], player.solution[-1])
    player.press("Hint")
    player.reload().shows(bumps=1, hints=1)
    expect(player.arrow(player.solution[-1])).to_be_hidden()
    player.press("Resume")
    assert player.remaining() == set(player.solution[30:])
    player.click(*player.solution[30:])
    expect(player.hook("result")).to_contain_text("1 bump · 1 hint")
    expect(player.hook("result")).to_contain_text(player.hook("clock").inner_text())
    player.shows(streak=1)


def test_a_whole_game_by_keyboard_alone(visitor):
    player = visitor(size=(1280, 800)).open("daily/2026-12-21/").start()
    keys, position = player.page.keyboard, player.position()
    keys.press("Tab")
    while position.remaining:
        focused = int(player.page.evaluate("document.activeElement.dataset.arrow"))
        if focused in (free := position.free()):
            keys.press("Enter" if focused % 2 else "Space")
            position.shoot(focused)
            continue
        order = sorted(position.remaining)
        steps = min((order.index(arrow) - order.index(focused) for arrow in free), key=abs)
        for _ in range(abs(steps)):
            keys.press("Tab" if steps > 0 else "Shift+Tab")
    expect(player.hook("result")).to_be_focused()
    player.shows(bumps=0)


def test_a_bump_reddens_both_arrows_and_costs_five_seconds(player):
    player.page.clock.pause_at("2026-12-25T12:01:00Z")
    player.press("Hint")
    before, arrow = player.seconds(), player.blocked()[0]
    player.wait(0)
    player.click(arrow)
    assert player.seconds() == before + 5
    assert len(player.remaining()) == len(player.board.arrows)
    for index in (arrow, player.position().blocker(arrow)):
        red, green, blue = player.arrow(index).evaluate(COLOUR)
        assert red > 2 * max(green, blue)
    expect(player.page.locator(".cross")).to_have_count(1)  # not by colour alone
    player.wait(1)
    expect(player.page.locator(".bumped, .cross")).to_have_count(0)


def test_a_hint_greens_and_thickens_one_free_arrow_for_a_moment(player):
    player.page.clock.pause_at("2026-12-25T12:01:00Z")
    player.press("Hint").shows(hints=1, bumps=0)
    hinted = player.page.locator(".hinted")
    assert int(hinted.get_attribute("data-arrow")) in player.position().free()
    red, green, blue = hinted.evaluate(COLOUR)
    assert green > 1.5 * max(red, blue)
    expect(hinted.locator(".shaft")).to_have_css("stroke-width", "6.5px")
    player.wait(3)
    expect(hinted).to_have_count(0)


def test_a_flight_takes_its_own_corners_and_its_tip_never_comes_back(player):
    def is_bent(index):
        arrow = player.board.arrows[index]
        return direction(arrow[:2]) != direction(arrow)

    index = next(filter(is_bent, player.solution))
    arrow = player.board.arrows[index]
    player.click(*player.solution[: player.solution.index(index)])
    expect(player.page.locator(".flying")).to_have_count(0)
    trace = player.arrow(index).evaluate("""(arrow) => {
      arrow.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      const [shaft, tip] = document.querySelector(".flying").children;
      const animations = [shaft, tip].map((part) => part.getAnimations()[0]);
      const { duration } = animations[0].effect.getTiming();
      return Array.from({ length: 201 }, (_, step) => {
        for (const one of animations) one.currentTime = (duration * step) / 200;
        const tail = shaft.getPointAtLength(-parseFloat(getComputedStyle(shaft).strokeDashoffset));
        const { e, f } = new DOMMatrix(getComputedStyle(tip).transform);
        return [Math.floor(tail.x / 20), Math.floor(tail.y / 20), Math.hypot(e, f)];
      });
    }""")
    visited = list(dict.fromkeys((x, y) for x, y, _ in trace))
    route = [*arrow, *lane(player.board, arrow)]
    assert visited[: len(route)] == route
    assert len(visited) > len(route)
    assert [far for *_, far in trace] == sorted(far for *_, far in trace)
    expect(player.page.locator(".flying")).to_have_count(0)


def test_a_flying_shaft_is_as_long_as_it_was_at_rest(player):
    errors = """({ shaftLength }, arrows) => arrows.map((arrow, index) => shaftLength(arrow) -
      document.querySelector(`[data-arrow="${index}"] .shaft`).getTotalLength())"""
    arrows = json.loads(json.dumps(player.board.arrows))
    assert max(map(abs, player.run("view/outline.js", errors, arrows))) < 0.5


def test_the_next_shot_never_waits_for_a_flight(player):
    player.page.context.new_cdp_session(player.page).send(
        "Animation.setPlaybackRate", {"playbackRate": 0}
    )
    player.click(*player.solution[:25])
    assert player.page.locator(".flying").count() == 25
    assert player.remaining() == set(player.solution[25:])
    player.shows(bumps=0)


@pytest.mark.parametrize("leave", ["Pause", "hide", "close", "Settings"])
def test_leaving_stops_the_clock_and_covers_the_board(player, leave):
    player.wait(30)
    if leave == "hide":
        player.hide_tab()
    elif leave == "close":
        player.page.goto(f"{player.url}rules/")
    else:
        player.press(leave)
    player.wait(600)
    expect(player.arrow(0)).to_be_hidden()
    player.open().press("Resume")
    assert 30 <= player.seconds() < 90


def test_the_time_ignores_the_system_clock_and_is_final(player):
    player.page.clock.set_system_time("2026-12-25T15:00:00Z")
    time = player.finish(seconds=100).seconds()
    assert 100 <= time < 160
    player.hide_tab()
    player.wait(500)
    player.hide_tab(False)
    player.page.clock.set_system_time("2026-12-25T01:00:00Z")
    assert player.seconds() == player.reload().seconds() == time


def test_reset_clears_time_and_bumps_but_keeps_hints_and_the_best_time(player):
    player.click(player.blocked()[0])
    best = player.press("Hint").finish(seconds=60).hook("clock").inner_text()
    player.press("Reset").shows(clock="0:00", bumps=0, hints=1, streak=1)
    assert len(player.start().remaining()) == len(player.board.arrows)
    player.finish(seconds=300)
    for record in ("#board-best", "#best"):
        expect(player.page.locator(record)).to_have_text(best)
    player.press("Reset").start().finish().sees("Your best time yet")


def test_a_stray_reset_can_be_undone_even_after_a_reload(player):
    player.click(*player.solution[:9], player.solution[-1])
    player.wait(40)
    player.press("Reset").reload()
    player.page.get_by_role("button", name=re.compile("Undo")).click()
    player.press("Resume").shows(bumps=1)
    assert player.remaining() == set(player.solution[9:])
    assert player.seconds() >= 45


@pytest.mark.parametrize(
    ("size", "least"),
    [((360, 640), 350), ((640, 360), 340), ((768, 1024), 700), ((1280, 800), 680)],
)
@pytest.mark.parametrize("path", ["", "play/?seed=1&d=expert"])
def test_the_board_is_large_and_fits_with_the_clock_and_hint(visitor, size, least, path):
    player = visitor(size=size).open(path).start()
    assert player.hook("board").bounding_box()["width"] >= least
    for part in (player.hook("board"), player.hook("clock"), player.control("Hint")):
        expect(part).to_be_in_viewport(ratio=1)
    assert player.page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, size[0]]
