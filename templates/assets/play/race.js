// Racing a friend's run from a challenge link. Only its progress is shown, never its arrows.

import { readChallenge } from "../game/challenge.js";
import { shotsOf } from "../game/pace.js";
import { find, setText } from "../view/dom.js";
import { say, slipsText, timeText } from "../view/words.js";
import { showProgress } from "./panel.js";

const REDRAW_MS = 200;

/**
 * @param {import("../game/session.js").Session} session
 * @param {string} fragment
 */
export function race(session, fragment) {
  const challenge = readChallenge(session.board, fragment);
  const notice = find("#race");
  notice.hidden = false;
  if ("fault" in challenge) {
    setText(notice, say(`race.${challenge.fault}`));
    return;
  }
  const shots = shotsOf(challenge.moves);
  const theirs = challenge.result;
  const time = timeText(theirs.time);
  setText(find("#start-text"), say("race.invitation", { time }));
  find(".game").classList.add("racing");

  function show() {
    const { phase, result: ours } = session.game;
    const left = phase === "ready" ? shots : shots.filter((shot) => shot.time > ours.time);
    showProgress(find("#rival"), 1 - left.length / shots.length);
    if (phase === "finished") {
      const lead = Math.floor(theirs.time / 1000) - Math.floor(ours.time / 1000);
      const verdict = lead > 0 ? "won" : lead < 0 ? "lost" : "tied";
      const gap = timeText(Math.abs(lead) * 1000);
      const friend = say("race.result", { time, slips: slipsText(theirs) });
      setText(find("#race-result"), `${say(`race.${verdict}`, { gap })}\n${friend}`);
    }
    notice.hidden = phase === "finished";
    setText(notice, say(left.length ? "race.running" : "race.done", { count: left.length, time }));
  }
  session.addEventListener("change", show);
  setInterval(show, REDRAW_MS);
  show();
}
