// The keyboard on a board. Tab needs no help: the arrows are buttons, in reading order.

/** @type {Record<string, number[]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * The arrow that an event happened on, if any.
 * @param {Event} event
 */
export function arrowOf({ target }) {
  const index = /** @type {Element} */ (target)
    .closest?.("[data-arrow]")
    ?.getAttribute("data-arrow");
  return index ? Number(index) : null;
}

/**
 * @param {HTMLElement} element
 * @param {object} actions
 * @param {(arrow: number) => void} actions.choose
 * @param {(arrow: number) => void} actions.ask what is ahead of it
 * @param {(arrow: number | null, step: number[]) => void} actions.move
 */
export function followKeys(element, { choose, ask, move }) {
  element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const arrow = arrowOf(event);
    if (key in STEPS) move(arrow, STEPS[key]);
    else if (key === "Enter" || key === " ") {
      // A held key would run on to the next arrow, and bump it.
      if (arrow !== null && !event.repeat) choose(arrow);
    } else if (key.toLowerCase() === "a" && arrow !== null) ask(arrow);
    else return;
    event.preventDefault();
  });
  // Screen readers and voice control click without a pointer.
  element.addEventListener("click", (event) => {
    const arrow = arrowOf(event);
    if (event.detail === 0 && arrow !== null) choose(arrow);
  });
}
