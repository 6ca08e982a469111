"""What play costs on a phone: bytes before the first move, and frames with the CPU slowed."""

import gzip
import json
import shutil
import time
from datetime import date
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

from playwright.sync_api import Browser, Page, Response, sync_playwright

from bench.build import clearshot
from generator.publish.preview import PreviewServer

DAY = date(2026, 12, 20)
SLOWDOWN = 4
TRIALS = [(3, SLOWDOWN), (10, SLOWDOWN), (10, 1)]  # taps a second, and the slowdown
PRESS_SECONDS = 0.05

# Notes when each frame began, and how long each touch took to handle.
WATCH = """() => {
  window.frames_ = [];
  window.handling = [];
  requestAnimationFrame(function tick(now) { frames_.push(now); requestAnimationFrame(tick) });
  for (const type of ["pointerdown", "pointerup"]) {
    let began;
    addEventListener(type, () => (began = performance.now()), true);
    addEventListener(type, () => handling.push(performance.now() - began));
  }
}"""


def phone(browser: Browser) -> Page:
    return browser.new_page(
        viewport={"width": 360, "height": 640},
        device_scale_factor=2,
        has_touch=True,
        is_mobile=True,
    )


def weigh(page: Page, url: str) -> None:
    responses: list[Response] = []
    page.on("response", lambda response: responses.append(response))
    page.goto(url)
    page.wait_for_selector("#start:enabled")
    bodies = [response.body() for response in list(responses)]
    weight = sum(len(gzip.compress(body, 6)) for body in bodies)
    print(f"before the board is playable: {weight / 1000:.1f} KB gzipped, {len(bodies)} files")


def play(page: Page, url: str, board: dict[str, Any], pace: int, slowdown: int) -> None:
    page.goto(url)
    page.tap("#start")
    page.wait_for_timeout(2500)  # the service worker and the result's code load meanwhile
    box = page.locator("[data-board]").bounding_box()
    assert box
    side, shots = box["width"] / board["width"], board["solution"][:-1]
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.evaluate(WATCH)
    began = time.monotonic()
    for turn, arrow in enumerate(shots):
        x, y = board["arrows"][arrow][0]
        finger = {"x": box["x"] + (x + 0.5) * side, "y": box["y"] + (y + 0.5) * side}
        for kind, fingers, delay in [("touchStart", [finger], 0), ("touchEnd", [], PRESS_SECONDS)]:
            time.sleep(max(0, began + turn / pace + delay - time.monotonic()))
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    frames, handling = page.evaluate("[frames_, handling]")
    seconds = (frames[-1] - frames[0]) / 1000
    print(
        f"CPU slowed {slowdown}×, {len(shots) / seconds:4.1f} taps a second: "
        f"{(len(frames) - 1) / seconds:.1f} frames a second, "
        f"{page.locator('[data-arrow]').count() - 1} taps lost, a press or release handled in "
        f"{median(handling):.1f} ms (p95 {quantiles(handling, n=20)[-1]:.1f})"
    )


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(folder)
        dates = ["--from", str(DAY), "--to", str(DAY)]
        clearshot("build", *dates, "--out", site, "--base-url", "https://example.org/")
        with PreviewServer(site, 0, DAY) as server:
            Thread(target=server.serve_forever, daemon=True).start()
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            url = f"http://127.0.0.1:{server.server_port}/"
            board = json.loads((site / "boards" / f"{DAY}.json").read_bytes())
            with phone(browser) as page:
                weigh(page, url)
            for pace, slowdown in TRIALS:
                with phone(browser) as page:
                    play(page, url, board, pace, slowdown)
            server.shutdown()


if __name__ == "__main__":
    main()
