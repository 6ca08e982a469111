// Zooming and panning. The board is resized rather than scaled, so that it stays sharp.

const CLOSEST = 4;

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

export class Zoom {
  #scale = 1;
  /** The board's top left corner, in widths of the frame. */
  #x = 0;
  #y = 0;
  #frame;
  #board;

  /**
   * @param {HTMLElement} frame the board's place at normal zoom
   * @param {HTMLElement} board
   */
  constructor(frame, board) {
    this.#frame = frame;
    this.#board = board;
    frame.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  get isZoomed() {
    return this.#scale > 1;
  }

  /**
   * Zoom round a point on the screen, or round the middle of the frame.
   * @param {number} factor
   * @param {number} [clientX]
   * @param {number} [clientY]
   */
  by(factor, clientX, clientY) {
    const { left, top, width } = this.#frame.getBoundingClientRect();
    const x = clientX === undefined ? 0.5 : (clientX - left) / width;
    const y = clientY === undefined ? 0.5 : (clientY - top) / width;
    const wanted = this.#scale * factor;
    const scale = wanted < 1.001 ? 1 : Math.min(wanted, CLOSEST);
    const change = scale / this.#scale;
    this.#scale = scale;
    this.#moveTo(x - (x - this.#x) * change, y - (y - this.#y) * change);
  }

  /**
   * @param {number} dx in pixels
   * @param {number} dy
   */
  pan(dx, dy) {
    const { width } = this.#frame.getBoundingClientRect();
    this.#moveTo(this.#x + dx / width, this.#y + dy / width);
  }

  /**
   * Pan just far enough to show an element.
   * @param {Element} element
   */
  reveal(element) {
    if (!this.isZoomed) return;
    const [frame, box] = [this.#frame, element].map((one) => one.getBoundingClientRect());
    const margin = frame.width / 8;
    this.pan(
      clamp(0, frame.left + margin - box.left, frame.right - margin - box.right),
      clamp(0, frame.top + margin - box.top, frame.bottom - margin - box.bottom),
    );
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    const wouldScroll = event.deltaY >= 0 || scrollY > 0;
    if (wouldScroll && !this.isZoomed && !event.ctrlKey) return;
    event.preventDefault();
    // A pinch on a trackpad arrives as a wheel with Ctrl held, in much smaller steps.
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
    this.by(Math.exp(-clamp(pixels, -150, 150) / 400), event.clientX, event.clientY);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #moveTo(x, y) {
    const scale = this.#scale;
    [this.#x, this.#y] = [x, y].map((place) => clamp(place, 1 - scale, 0));
    const { style } = this.#board;
    style.width = style.height = `${100 * scale}%`;
    style.transform = `translate(${(100 * this.#x) / scale}%, ${(100 * this.#y) / scale}%)`;
  }
}
