// Copying text. On plain HTTP there is no clipboard, so the text is shown, ready to be copied.

import { openDialog } from "./dialog.js";
import { announce, html } from "./dom.js";
import { say } from "./words.js";

const TOAST_MS = 2200;

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const box = html(
      "textarea",
      { readonly: "", rows: 6, "aria-label": say("copy.by_hand") },
      text,
    );
    openDialog("", say("copy.by_hand"), box);
    box.focus();
    box.select();
    return;
  }
  const toast = html("p", { class: "toast", "aria-hidden": "true" }, say("copy.done"));
  document.body.append(toast);
  announce(say("copy.done"));
  setTimeout(() => toast.remove(), TOAST_MS);
}
