// The maker. With ?surprise it deals a ready board and goes straight on to play it.

import "../view/all-words.js";
import { playAddress, trimmed } from "../maker/finished.js";
import { openMaker } from "../maker/form.js";
import { pictureBoard } from "../maker/picture-board.js";
import { readyPicture } from "../maker/surprise.js";
import { anyNumber } from "../maker/work.js";
import { find } from "../view/dom.js";
import { whenIdle } from "./common.js";

const SURPRISE_SIZE = 20; // a daily's, which suits a phone

if (new URLSearchParams(location.search).has("surprise")) {
  find("#maker").hidden = true;
  const { picture, emoji } = readyPicture(anyNumber(), SURPRISE_SIZE);
  const board = trimmed(pictureBoard(picture, "medium", anyNumber()));
  location.replace(playAddress({ board, title: emoji }));
} else {
  openMaker();
  whenIdle();
}
