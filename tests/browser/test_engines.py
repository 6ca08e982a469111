"""The heart of the game in WebKit, as in Safari, and in Firefox."""

import json
import os
import subprocess
from contextlib import contextmanager
from datetime import date
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By

from generator.puzzle.puzzles import daily
from tests.support.hosting import ROOT
from tests.support.tools import eventually, needs

DAY = date(2026, 12, 22)
GOLDEN = json.loads((ROOT / "tests/fixtures/golden.json").read_text())
GOLDEN_2 = json.loads((ROOT / "tests/fixtures/golden-2.json").read_text(encoding="utf-8"))
FINGERPRINTS = """
const [golden, golden2, done] = arguments;
const script = document.querySelector("script[src]").src;
const load = (name) => import(new URL(`../puzzle/${name}.js`, script));
Promise.all(["puzzles", "slices", "board"].map(load))
  .then(([{ daily, freePlay }, { dailyInSlices }, { fingerprint }]) =>
    Promise.all([
      ...golden.daily.map(({ series, date }) => daily(series, date)),
      ...golden.free.map(({ level, seed }) => freePlay(level, seed)),
      ...golden2.map(({ series, date, ...options }) => dailyInSlices(series, date, options)),
    ]).then((boards) => boards.map(fingerprint)))
  .then(done, (error) => done(String(error)));
"""


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = needs("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # it has no business beyond loopback
    with webdriver.Firefox(options, webdriver.FirefoxService(needs("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    program = needs("WebKitWebDriver")
    command = [needs("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program, env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_a_daily_is_played_through_and_the_generator_agrees(engine, site_url):
    puzzle = daily("clearshot", DAY)
    with engine() as driver:

        def find(selector):
            return eventually(
                lambda: [
                    e for e in driver.find_elements(By.CSS_SELECTOR, selector) if e.is_displayed()
                ]
            )[0]

        def click(arrows):
            box = driver.execute_script(
                "return document.querySelector('[data-board]').getBoundingClientRect().toJSON()"
            )
            side, actions = box["width"] / puzzle.board.width, ActionBuilder(driver, duration=0)
            for x, y in (puzzle.board.arrows[arrow][0] for arrow in arrows):
                spot = box["x"] + (x + 0.5) * side, box["y"] + (y + 0.5) * side
                actions.pointer_action.move_to_location(*spot).click()
            actions.perform()

        def picture(name):
            if folder := os.environ.get("CLEARSHOT_SCREENSHOTS"):
                driver.save_screenshot(Path(folder) / f"{engine.__name__}-{name}.png")

        driver.set_window_size(1200, 850)
        driver.get(f"{site_url}daily/{DAY}/")
        find("#start:enabled").click()
        click([*puzzle.solution[:20], puzzle.solution[-1]])
        picture("playing")
        driver.refresh()
        find("#resume").click()
        assert (
            len(driver.find_elements(By.CSS_SELECTOR, "[data-arrow]")) == len(puzzle.solution) - 20
        )
        click(puzzle.solution[20:])
        eventually(lambda: "1 bump" in find("[data-result]").get_property("textContent"))
        picture("finished")
        expected = [board["fingerprint"] for board in GOLDEN["daily"] + GOLDEN["free"] + GOLDEN_2]
        assert driver.execute_async_script(FINGERPRINTS, GOLDEN, GOLDEN_2) == expected
