// The player's history, and moving it between devices.

import { bestTime, dailySaves, levelSaves, streaks } from "../game/history.js";
import { isKeeping } from "../game/storage.js";
import { today } from "../game/today.js";
import { MAX_IMPORT_MB, exportHistory, importHistory } from "../game/transfer.js";
import { weekday } from "../puzzle/dates.js";
import { lineChart } from "../view/charts.js";
import { find, findAll, html, setText } from "../view/dom.js";
import { dateText, say, timeText } from "../view/words.js";
import { whenIdle } from "./common.js";

/** @typedef {{day: string, time: number}} First a first finish: later ones know the board */

const TREND_DAYS = 30;

/** @param {First[]} finishes */
function medianTime(finishes) {
  const times = finishes.map(({ time }) => time).sort((a, b) => a - b);
  const middle = (times.length - 1) / 2;
  return times.length ? (times[Math.floor(middle)] + times[Math.ceil(middle)]) / 2 : null;
}

function show() {
  const saves = dailySaves();
  const firsts = saves.flatMap(({ kind, finishes: [first] }) =>
    first ? [{ day: kind, time: first.time }] : [],
  );
  const { current, longest } = streaks(saves);
  setText(find("[data-streak]"), current);
  setText(find("#longest"), longest);
  setText(find("#finished"), firsts.length);
  setText(find("#best"), timeText(bestTime(saves)));
  setText(find("#median"), timeText(medianTime(firsts)));
  showTrend(firsts.slice(-TREND_DAYS));
  showWeekdays(firsts);
  for (const cell of findAll("[data-level]")) {
    setText(cell, timeText(bestTime(levelSaves(String(cell.dataset.level)))));
  }
  find("#no-storage").hidden = isKeeping();
}

/** @param {First[]} recent */
function showTrend(recent) {
  if (recent.length < 2) return;
  const slowest = Math.max(1, ...recent.map(({ time }) => time));
  const [left, right] = [recent[0], recent[recent.length - 1]].map(({ day }) => dateText(day));
  const { element } = lineChart(
    recent.map(({ day, time }) => `${dateText(day)}: ${timeText(time)}`).join(", "),
    recent.map(({ time }, place) => [place / (recent.length - 1), time / slowest]),
    { top: timeText(slowest), left, right },
  );
  find("#trend").replaceChildren(element);
}

/** @param {First[]} firsts */
function showWeekdays(firsts) {
  const rows = findAll("#weekdays tr");
  const medians = rows.map((_, n) => medianTime(firsts.filter(({ day }) => weekday(day) === n)));
  const slowest = Math.max(1, ...medians.map(Number));
  rows.forEach((row, n) => {
    setText(find(".figure-cell", row), timeText(medians[n]));
    find("rect", row).setAttribute("width", `${(100 * Number(medians[n])) / slowest}%`);
  });
}

find("#export").addEventListener("click", () => {
  const file = new Blob([exportHistory()], { type: "application/json" });
  html("a", { href: URL.createObjectURL(file), download: `history-${today()}.json` }).click();
});

const picker = /** @type {HTMLInputElement} */ (find("#history-file"));
find("#import").addEventListener("click", () => picker.click());
picker.addEventListener("change", async () => {
  if (!picker.files?.length) return;
  const outcome = await importHistory(picker.files[0]);
  picker.value = ""; // so that the same file can be chosen again
  find("#imported").textContent =
    "fault" in outcome
      ? `${say(`import.${outcome.fault}`, { limit: MAX_IMPORT_MB })} ${say("import.unchanged")}`
      : say(outcome.changed ? "import.done" : "import.nothing_new", { count: outcome.changed });
  show();
});

show();
addEventListener("storage", show);
whenIdle();
