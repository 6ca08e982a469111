// The result, and the ways on from it.

import { writeChallenge } from "../game/challenge.js";
import { bestTime, dailySaves, levelSaves } from "../game/history.js";
import { SERVICE } from "../game/outbox.js";
import { paceOf } from "../game/pace.js";
import { msUntilTomorrow, today } from "../game/today.js";
import { columnChart } from "../view/charts.js";
import { announce, find, setText } from "../view/dom.js";
import { say, slipsText, timeText } from "../view/words.js";
import { burst } from "./burst.js";
import { openReview } from "./review.js";
import { challengeText, resultText, share } from "./share.js";

/** @import { Session } from "../game/session.js" */
/** @import { Puzzle } from "./play.js" */

export class Finish {
  #session;
  #puzzle;
  #times;
  /** @type {string | undefined} */
  #lastFinished;

  /**
   * @param {Session} session
   * @param {Puzzle} puzzle
   */
  constructor(session, puzzle) {
    this.#session = session;
    this.#puzzle = puzzle;
    const hasTimes = !puzzle.level && SERVICE;
    this.#times = hasTimes ? import("./times.js").then(({ Times }) => new Times(session)) : null;

    find("#share").onclick = () => share(resultText(puzzle, session.game));
    find("#review").onclick = () => openReview(puzzle.board, session.game.moves);
    find("#challenge").onclick = () => {
      const link = puzzle.address.href + writeChallenge(puzzle.board, session.game.moves);
      share(challengeText(puzzle, session.game, link));
    };
    session.addEventListener("change", () => this.#show());
    setInterval(() => this.#showWait(), 1000);
    this.#show();
  }

  async celebrate() {
    const { result } = this.#session.game;
    burst(find(".stage"));
    announce(`${this.#verdict()} ${timeText(result.time)}. ${slipsText(result)}`);
    (await this.#times)?.refresh();
  }

  #show() {
    const { game } = this.#session;
    if (game.phase !== "finished") return;
    this.#lastFinished = dailySaves()
      .filter((save) => save.finishes.length)
      .at(-1)?.kind;
    const pace = paceOf(game.moves);
    setText(find("#verdict"), this.#verdict());
    find("#pace").replaceChildren(columnChart(say("result.pace"), pace, pace.indexOf(1)));
    this.#showWait();
  }

  #verdict() {
    const { game, save } = this.#session;
    const { level } = this.#puzzle;
    const saves = level ? levelSaves(level) : dailySaves();
    const { time } = game.result;
    if (saves.flatMap((one) => one.finishes).length > 1 && time === bestTime(saves)) {
      return say("result.best_ever");
    }
    const isBestHere = save.finishes.length > 1 && time === bestTime([save]);
    return say(isBestHere ? "result.best_here" : "result.cleared");
  }

  #showWait() {
    if (this.#puzzle.level || this.#session.game.phase !== "finished") return;
    const seconds = Math.ceil(msUntilTomorrow() / 1000);
    const minutes = timeText((seconds % 3600) * 1000).padStart(5, "0");
    const wait = `${Math.floor(seconds / 3600)}:${minutes}`;
    setText(find("#wait"), say("result.next_board", { time: wait }));
    const isTodayDone = this.#puzzle.id === today() || this.#lastFinished === today();
    find("#wait").hidden = !isTodayDone;
    find("#to-today").hidden = isTodayDone;
  }
}
