// A day's list as the player sees it: their place, the spread, and the top times.

import { preferences } from "../game/preferences.js";
import { axis, columnChart } from "../view/charts.js";
import { html } from "../view/dom.js";
import { say, timeText } from "../view/words.js";

/** @import { DayList, Entry, Spread, Standing } from "../game/scores.js" */

/**
 * @param {DayList} list
 * @param {Standing | null} own
 */
export function timesView(list, own) {
  // A cached list may not have this player yet, or may have their old name.
  const others = list.top.filter(({ id }) => id !== own?.id);
  const entries = own ? [...others, own].sort((a, b) => a.time - b.time) : others;
  return [
    html("p", { class: "standing" }, standingText(list, own)),
    ...(list.ranked > 1 ? [spreadChart(list.spread, own)] : []),
    ...(entries.length ? [timesTable(entries, own)] : []),
  ];
}

/**
 * @param {DayList} list
 * @param {Standing | null} own
 */
function standingText(list, own) {
  if (!own) {
    const why = say(preferences().listed ? "times.absent" : "times.unlisted");
    return `${say("times.players", { count: list.players })} ${why}`;
  }
  if (own.rank === null) return say("times.unranked");
  const rank = say("times.rank", { rank: own.rank, count: own.ranked });
  if (own.percentile === null) return `${rank} ${say("times.alone")}`;
  if (own.percentile === 0) return rank;
  return `${rank} ${say("times.percentile", { percent: own.percentile })}`;
}

/**
 * @param {Spread} spread
 * @param {Standing | null} own
 */
function spreadChart({ start, step, counts }, own) {
  const last = counts.length - 1;
  const bin = own ? Math.max(0, Math.min(last, Math.floor((own.time - start) / step))) : undefined;
  const heights = counts.map((count) => count / Math.max(1, ...counts));
  const ends = [0, counts.length / 2, counts.length].map((bins) => timeText(start + bins * step));
  const chart = columnChart(say("times.spread"), heights, bin);
  chart.querySelector(".marked")?.setAttribute("data-label", say("times.you"));
  return html("div", { class: "spread" }, chart, axis(ends[0], ends[1], `${ends[2]}+`));
}

/**
 * @param {Entry[]} entries
 * @param {Standing | null} own
 */
function timesTable(entries, own) {
  const headings = ["place", "name", "time", "bumps", "hints"].map((column) =>
    html("th", { scope: "col" }, say(`times.${column}`)),
  );
  const rows = entries.map((entry) =>
    html(
      "tr",
      { "data-time": entry.time, ...(entry === own && { "aria-current": "true" }) },
      html("td", {}, String(entry.rank ?? "–")),
      html("th", { scope: "row" }, html("bdi", {}, entry.name)),
      ...[timeText(entry.time), entry.bumps, entry.hints].map((text) => html("td", {}, `${text}`)),
    ),
  );
  return html(
    "table",
    {},
    html("thead", {}, html("tr", {}, ...headings)),
    html("tbody", {}, ...rows),
  );
}
