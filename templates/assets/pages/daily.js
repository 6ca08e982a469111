// The home page and each day's page.

import config from "../config.js";
import { dailyBoard } from "../game/boards.js";
import { dailySaves } from "../game/history.js";
import { isOnTime, today } from "../game/today.js";
import { showClosed } from "../play/panel.js";
import { play } from "../play/play.js";
import { addDays, isDay, weekday } from "../puzzle/dates.js";
import { ROOT, fill, find, setText } from "../view/dom.js";
import { dateText, say } from "../view/words.js";
import { whenIdle } from "./common.js";

/** @import { Session } from "../game/session.js" */

const LINGER_MS = 10 * 60 * 1000;

const query = new URLSearchParams(location.search);
const named = find(".game").dataset.day ?? query.get("date")?.trim();
const day = named ?? today();

if (query.has("seed") || query.has("d")) {
  location.replace(new URL(`play/${location.search}${location.hash}`, ROOT));
} else if (!isDay(day)) {
  showClosed(say("closed.no_date"), say("closed.no_date_text"));
} else if (day > today()) {
  showDay();
  showClosed(
    say("closed.early"),
    say("closed.opens", { date: dateText(day, { dateStyle: "full" }) }),
  );
  everySecond(() => day <= today() && location.reload());
} else {
  showDay();
  open().catch((error) => {
    showClosed(say("closed.failed"), say("closed.failed_text"));
    throw error;
  });
}

async function open() {
  const { board, isBuilt } = await dailyBoard(ROOT, day);
  const address = new URL(isBuilt ? `daily/${day}/` : `?date=${day}`, ROOT);
  const session = play({ id: day, board, address, name: dateText(day) });
  watchForTomorrow(session);
  recallYesterday();
  whenIdle();
}

function showDay() {
  const grade = weekday(day) + 1;
  setText(find("#date"), dateText(day, { dateStyle: "full" }));
  setText(find("#difficulty"), say(`difficulty.${grade}`));
  find(".grade").dataset.grade = String(grade);
  if (named) document.title = `${dateText(day)} · ${config.title}`;
  linkTo("#previous", day > config.firstDay && addDays(day, -1));
  linkTo("#next", day < today() && addDays(day, 1));
}

/**
 * Through ?date=, which works whether or not that day was built, and offline too.
 * @param {string} selector
 * @param {string | false} other
 */
function linkTo(selector, other) {
  if (!other) return;
  const href = new URL(`?date=${other > today() ? today() : other}`, ROOT).href;
  fill(find(selector), { href }).removeAttribute("aria-disabled");
}

/**
 * At midnight the home page moves on to the new board, but never from under a player.
 * @param {Session} session
 */
function watchForTomorrow(session) {
  let shown = today();
  let lastActive = -Infinity;
  session.addEventListener("change", () => (lastActive = Date.now()));
  everySecond(() => {
    if (today() !== shown) showDay();
    shown = today();
    if (named || shown === day) return;
    const { phase } = session.game;
    const isBusy =
      phase === "running" ||
      (phase === "paused" && isOnTime(day, session.save.begun)) ||
      (phase !== "ready" && Date.now() - lastActive < LINGER_MS);
    if (isBusy) find("#new-day").hidden = false;
    else if (!document.hidden) location.reload();
  });
}

/** Just after midnight, an unfinished game can still keep the streak. */
function recallYesterday() {
  const yesterday = addDays(today(), -1);
  if (day === yesterday || !isOnTime(yesterday, yesterday)) return;
  const save = dailySaves().find(({ kind }) => kind === yesterday);
  if (save?.begun !== yesterday || save.onTime) return;
  linkTo("#yesterday a", yesterday);
  find("#yesterday").hidden = false;
}

/** @param {() => void} check also as soon as the tab comes back */
function everySecond(check) {
  setInterval(check, 1000);
  document.addEventListener("visibilitychange", check);
}
