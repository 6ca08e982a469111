"""Sharing, reviewing and challenging."""

import re

from playwright.sync_api import expect


def challenge_link(player):
    return player.shared("Challenge").splitlines()[-1]


def test_the_shared_text_has_the_result_and_spoils_nothing(player):
    player.click(player.blocked()[0])
    clock = player.finish(seconds=90).hook("clock").inner_text()
    title, result, pace, link = player.shared("Share").splitlines()
    assert title == "Clear Shot · 25 December 2026"
    assert result == f"{clock} · 1 bump · 0 hints"
    assert re.fullmatch("[▁▂]{4,5}▇▁{4,5}", pace)
    assert link == f"{player.url}daily/2026-12-25/"


def test_without_a_share_sheet_the_text_is_copied_and_without_a_clipboard_it_is_shown(visitor):
    player = visitor(permissions=["clipboard-read", "clipboard-write"]).open().start().finish()
    player.press("Share").sees("Copied")
    text = player.page.evaluate("navigator.clipboard.readText()")
    player.page.evaluate("delete Navigator.prototype.clipboard")
    expect(player.press("Share").page.get_by_role("textbox")).to_have_value(text)
    assert text.endswith("daily/2026-12-25/")


def test_the_review_replays_the_run_and_shows_the_three_longest_stalls(player):
    stalls, free = {20: 300, 5: 200, 40: 100}, {}
    for done, arrow in enumerate(player.solution[:41]):
        if done in stalls:
            player.wait(stalls[done])
            free[done] = len(player.position().free())
        player.arrow(arrow).dispatch_event("click")
    review = player.finish().press("Review").page.get_by_role("dialog")
    screen, total = review.locator(".picture .sheet").first, len(player.solution)
    for stall, (done, seconds) in zip(review.locator(".stall").all(), stalls.items(), strict=True):
        assert seconds <= float(stall.inner_text().split()[0]) < seconds + 30
        expect(stall.locator(".arrow")).to_have_count(total - done)
        expect(stall.locator(".subject")).to_have_count(free[done])
        stall.click()
        expect(screen.locator(".arrow")).to_have_count(total - done)
    review.get_by_role("slider").fill(str(total - 2))
    expect(screen.locator(".arrow")).to_have_count(2)
    player.press("Play")
    expect(screen.locator(".arrow")).to_have_count(0)


def test_a_friend_races_the_run_without_seeing_its_arrows(player, visitor):
    player.press("Hint").click(player.blocked()[0])
    clock = player.finish(seconds=300).hook("clock").inner_text()
    link = challenge_link(player)
    assert len(link) < 1000
    friend = visitor().open(link.removeprefix(player.url))
    friend.sees(f"A friend cleared this board in {clock}")
    friend.start().wait(100)
    total = len(friend.board.arrows)
    friend.sees(f"Your friend has {total - total // 2} arrows left")
    assert len(friend.remaining()) == total
    friend.reload().press("Resume").finish()
    expect(friend.hook("result")).to_contain_text("You won by 3:")
    expect(friend.hook("result")).to_contain_text(f"They took {clock} (1 bump · 1 hint)")


def test_a_damaged_or_misplaced_challenge_is_explained_and_the_board_still_plays(player, visitor):
    path = challenge_link(player.finish()).removeprefix(player.url)
    friend = visitor()
    friend.open(path.replace("12-25", "12-24")).sees("another board")
    friend.open(path[:-40]).sees("link is damaged")
    friend.start().finish()


def test_a_replay_is_not_shared_as_a_first_try(player):
    player.finish().press("Reset").start().finish()
    assert "(after a reset)" in player.shared("Share")
    assert "(after a reset)" in player.shared("Challenge")
