// Free play: the address names a level and a seed, and the board is made here.

import { forgetOldGames, newSeed, readSeed, unfinishedSeed } from "../game/free-play.js";
import { prefer, preferences } from "../game/preferences.js";
import { showClosed } from "../play/panel.js";
import { play } from "../play/play.js";
import { GENERATOR_VERSION, freePlay } from "../puzzle/puzzles.js";
import { ROOT, find, findAll, setText } from "../view/dom.js";
import { say } from "../view/words.js";
import { whenIdle } from "./common.js";

const select = /** @type {HTMLSelectElement} */ (find("#level"));
const levels = [...select.options].map(({ value }) => value);
const query = new URLSearchParams(location.search);
const usual = levels.includes(preferences().level) ? preferences().level : levels[1];
// A seed link must mean the same to everyone, so only a bare address follows the player's habit.
const level = query.get("d")?.trim().toLowerCase() ?? (query.has("seed") ? levels[1] : usual);
const seed = query.has("seed")
  ? readSeed(String(query.get("seed")).trim())
  : (unfinishedSeed(level) ?? newSeed());
const version = Number(query.get("v") ?? 1);

/** @type {(level: string, seed: number) => URL} */
const addressOf = (level, seed) => new URL(`play/?seed=${seed}&d=${level}`, ROOT);

const newPuzzle = () => location.assign(addressOf(select.value, newSeed()));
select.value = levels.includes(level) ? level : usual;
select.addEventListener("change", newPuzzle);
select.addEventListener("keydown", (event) => {
  // On a closed list, the first press of a cursor key would choose a level and leave the page.
  if (!event.key.startsWith("Arrow") || !select.showPicker) return;
  event.preventDefault();
  select.showPicker();
});
for (const button of findAll(".new-puzzle")) button.addEventListener("click", newPuzzle);

if (!levels.includes(level)) showClosed(say("closed.no_level"), say("closed.no_level_text"));
else if (seed === null) showClosed(say("closed.no_seed"), say("closed.no_seed_text"));
else if (version !== GENERATOR_VERSION) showClosed(say("closed.newer"), say("closed.newer_text"));
else {
  const id = `${level}:${seed}`;
  const address = addressOf(level, seed);
  const name = say("game.free_name", { level: say(`level.${level}`), seed });
  history.replaceState(null, "", address.href + location.hash);
  setText(find("#start-title"), name);
  prefer({ level, seed });
  forgetOldGames(level, id);
  play({ id, board: freePlay(level, seed), address, name, level });
}
whenIdle();
