// The calendars: days open by the player's date, and show how the player did.

import { bestTime, dailySaves } from "../game/history.js";
import { today } from "../game/today.js";
import { fill, findAll, html } from "../view/dom.js";
import { dateText, say, timeText } from "../view/words.js";
import { whenIdle } from "./common.js";

function show() {
  const saves = new Map(dailySaves().map((save) => [save.kind, save]));
  for (const element of findAll("[data-opens]")) {
    element.hidden = String(element.dataset.opens) > today();
  }
  for (const link of findAll("[data-day]")) {
    const day = String(link.dataset.day);
    link.replaceChildren(String(Number(day.slice(8))));
    for (const name of ["href", "aria-label", "aria-current"]) link.removeAttribute(name);
    if (day > today()) continue;
    const save = saves.get(day);
    const best = save ? bestTime([save]) : null;
    const state = best !== null ? "finished" : save?.begun ? "started" : "new";
    const label = say(`archive.${state}_day`, { date: dateText(day), time: timeText(best) });
    fill(link, { href: String(link.dataset.href), "data-state": state, "aria-label": label });
    if (best !== null) link.append(html("small", { "data-best": timeText(best) }));
    if (day === today()) link.setAttribute("aria-current", "date");
  }
}

show();
addEventListener("pageshow", ({ persisted }) => persisted && show());
document.addEventListener("visibilitychange", () => document.hidden || show());
whenIdle();
