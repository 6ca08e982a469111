// The calendars: days open by the player's date, and show how the player did.

import { bestTime, dailySaves } from "../game/history.js";
import { today } from "../game/today.js";
import { findAll, html } from "../view/dom.js";
import { dateText, say, timeText } from "../view/words.js";
import { whenIdle } from "./common.js";

function show() {
  const saves = new Map(dailySaves().map((save) => [save.kind, save]));
  for (const element of findAll("[data-opens]")) {
    element.hidden = String(element.dataset.opens) > today();
  }
  for (const cell of findAll("[data-day]")) {
    const { day = "", href = "" } = cell.dataset;
    const number = String(Number(day.slice(8)));
    const shown = day > today() ? html("span") : dayLink(day, href, saves.get(day));
    shown.prepend(number);
    if (!cell.firstChild?.isEqualNode(shown)) cell.replaceChildren(shown); // or focus would go
  }
}

/**
 * @param {string} day
 * @param {string} href
 * @param {import("../game/saves.js").Save} [save]
 */
function dayLink(day, href, save) {
  const best = save ? bestTime([save]) : null;
  const state = best !== null ? "finished" : save?.begun ? "started" : "new";
  const label = say(`archive.${state}_day`, { date: dateText(day), time: timeText(best) });
  const link = html("a", { href, "data-state": state, "aria-label": label });
  if (best !== null) link.append(html("small", { "data-best": timeText(best) }));
  if (day === today()) link.setAttribute("aria-current", "date");
  return link;
}

show();
addEventListener("pageshow", ({ persisted }) => persisted && show());
document.addEventListener("visibilitychange", () => document.hidden || show());
whenIdle();
