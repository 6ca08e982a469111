// A small board to try things on, with no clock and nothing saved.

import { Position } from "../puzzle/rules.js";
import { Table } from "../view/table.js";

export class Toy {
  #onMove;
  #gone;

  /**
   * @param {HTMLElement} element
   * @param {import("../puzzle/board.js").Board} board
   * @param {number[]} gone arrows already shot
   * @param {(outcome: "shot" | "bump" | "cleared") => void} onMove
   */
  constructor(element, board, gone, onMove) {
    this.#gone = gone;
    this.#onMove = onMove;
    this.position = new Position(board);
    for (const arrow of gone) this.position.shoot(arrow);
    this.table = new Table(element, this);
  }

  /** @param {number} arrow */
  choose(arrow) {
    const isBlocked = this.position.blocker(arrow);
    if (!isBlocked) this.position.shoot(arrow);
    this.#onMove(isBlocked ? "bump" : this.position.remaining.size ? "shot" : "cleared");
    return true;
  }

  restore() {
    const all = [...this.position.board.arrows.keys()];
    this.position.remaining = new Set(all.filter((arrow) => !this.#gone.includes(arrow)));
    this.table.show();
  }
}
