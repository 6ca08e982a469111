// All of the generator's randomness: mulberry32. The twin of generator/puzzle/chance.py.

export class Chance {
  #state;

  /** @param {number} state */
  constructor(state) {
    this.#state = state | 0;
  }

  next() {
    let value = (this.#state = (this.#state + 0x6d2b79f5) | 0);
    value = Math.imul(value ^ (value >>> 15), value | 1);
    value ^= value + Math.imul(value ^ (value >>> 7), value | 61);
    return (value ^ (value >>> 14)) >>> 0;
  }

  /** @param {number} limit */
  below(limit) {
    return this.next() % limit;
  }

  /**
   * @param {number} least
   * @param {number} most
   */
  between(least, most) {
    return least + this.below(most - least + 1);
  }

  /**
   * @template T
   * @param {T[]} items
   */
  pick(items) {
    return items[this.below(items.length)];
  }
}

/**
 * MurmurHash3's finalizer. Each step can be undone, so no two 32-bit values collide.
 * @param {number} value
 */
export function scramble(value) {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

/**
 * 32-bit FNV-1a of the text's UTF-8.
 * @param {string} text
 */
export function hashText(text) {
  let value = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) {
    value = Math.imul(value ^ byte, 0x01000193);
  }
  return value >>> 0;
}
