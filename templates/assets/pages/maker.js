// The maker. With ?surprise it deals a ready board and goes straight on to play it.

import "../view/all-words.js";
import { playAddress, trimmed } from "../maker/finished.js";
import { openMaker } from "../maker/form.js";
import { readyPicture } from "../maker/surprise.js";
import { Work } from "../maker/work.js";
import { find } from "../view/dom.js";
import { whenIdle } from "./common.js";

// The size is a daily's, which suits a phone.
const SURPRISE = { source: "text", text: "", size: 20, difficulty: "medium", fill: false };

function deal() {
  const work = new Work({});
  const { board } = work.make(SURPRISE);
  return board && { board: trimmed(board), title: readyPicture(work.idea, SURPRISE.size).emoji };
}

const dealt = new URLSearchParams(location.search).has("surprise") && deal();
if (dealt) {
  find("#maker").hidden = true;
  location.replace(playAddress(dealt));
} else {
  openMaker();
  whenIdle();
}
