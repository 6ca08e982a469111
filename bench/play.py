"""What play costs on a phone: bytes before the first move, and frames with the CPU slowed."""

import gzip
import json
import shutil
from datetime import date
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import Page, Response, sync_playwright

from bench.build import clearshot
from generator.publish.preview import PreviewServer

DAY = date(2026, 12, 20)
SLOWDOWN = 4
TAP_EVERY_MS = 100
FRAME_MS = 1000 / 60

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


def weigh(page: Page, url: str) -> None:
    responses: list[Response] = []
    page.on("response", lambda response: responses.append(response))
    page.goto(url)
    page.wait_for_selector("#start:enabled")
    bodies = [response.body() for response in list(responses)]
    weight = sum(len(gzip.compress(body, 6)) for body in bodies)
    print(f"before the board is playable: {weight / 1000:.1f} KB gzipped, {len(bodies)} files")


def play(page: Page, board_file: Path) -> None:
    board = json.loads(board_file.read_bytes())
    page.tap("#start")
    page.wait_for_timeout(2500)  # the service worker and the result's code load meanwhile
    box = page.locator("[data-board]").bounding_box()
    assert box
    side = box["width"] / board["width"]
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(WATCH)
    for arrow in board["solution"][:-1]:
        x, y = board["arrows"][arrow][0]
        page.touchscreen.tap(box["x"] + (x + 0.5) * side, box["y"] + (y + 0.5) * side)
        page.wait_for_timeout(TAP_EVERY_MS - 2 * FRAME_MS)  # a tap itself takes about two frames
    frames, handling = page.evaluate("[frames_, handling]")
    seconds, taps = (frames[-1] - frames[0]) / 1000, len(board["solution"]) - 1
    print(
        f"CPU slowed {SLOWDOWN} times, {taps / seconds:.1f} taps a second: "
        f"{(len(frames) - 1) / seconds:.1f} frames a second, "
        f"{page.locator('[data-arrow]').count() - 1} taps lost"
    )
    slowest = quantiles(handling, n=20)[-1]
    print(f"handling a press or release: median {median(handling):.1f} ms, p95 {slowest:.1f} ms")


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(folder)
        dates = ["--from", str(DAY), "--to", str(DAY)]
        clearshot("build", *dates, "--out", site, "--base-url", "https://example.org/")
        with PreviewServer(site, 0, DAY) as server:
            Thread(target=server.serve_forever, daemon=True).start()
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(
                viewport={"width": 360, "height": 640},
                device_scale_factor=2,
                has_touch=True,
                is_mobile=True,
            )
            weigh(page, f"http://127.0.0.1:{server.server_port}/")
            play(page, site / "boards" / f"{DAY}.json")
            server.shutdown()


if __name__ == "__main__":
    main()
