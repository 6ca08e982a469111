// Importing this gives `say` the words that a game's page starts without.

import config from "../config.js";
import moreWords from "../more-words.js";

Object.assign(config.words, moreWords);
