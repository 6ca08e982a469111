// A picture as a grid of coloured tiles. An emoji is drawn by the player's own device.

import { html } from "../view/dom.js";

/** @typedef {{columns: number, rows: number, colours: (string | null)[]}} Mosaic in reading order */

const SIDE = 200;
const DETAIL = 8; // pixels along a tile, as it is sampled
const SOLID = 0.42; // the share of a tile that must be covered

/**
 * @param {number} width
 * @param {number} height
 */
const newPen = (width, height) =>
  /** @type {CanvasRenderingContext2D} */ (
    html("canvas", { width, height }).getContext("2d", { willReadFrequently: true })
  );

/**
 * Null if the device has no coloured drawing of it, or won't let a page read a canvas.
 * @param {string} emoji
 */
function drawEmoji(emoji) {
  const pen = newPen(SIDE, SIDE);
  pen.font = `${0.64 * SIDE}px "Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillStyle = "#f0f"; // which an outline or an empty box takes, and a coloured drawing doesn't
  pen.fillText(emoji, SIDE / 2, SIDE / 2);
  const { data } = pen.getImageData(0, 0, SIDE, SIDE);
  let [left, top, right, bottom, solid, plain] = [SIDE, SIDE, 0, 0, 0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] < 128) continue;
    const [x, y] = [(at / 4) % SIDE, Math.floor(at / 4 / SIDE)];
    [left, right] = [Math.min(left, x), Math.max(right, x + 1)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y + 1)];
    solid++;
    if (data[at] > 240 && data[at + 1] < 15 && data[at + 2] > 240) plain++;
  }
  const isNoise = left === 0 && top === 0;
  if (isNoise || 2 * plain >= solid) return null;
  return { image: pen.canvas, crop: [left, top, right - left, bottom - top] };
}

/** @param {URL} address */
async function loadImage(address) {
  const image = html("img", { src: address.href });
  await image.decode();
  return { image, crop: [0, 0, image.naturalWidth, image.naturalHeight] };
}

export const hasColourEmoji = () => drawEmoji("🍎") !== null;

/**
 * As large as fits, in the middle. Null if it can't be drawn here.
 * @param {string | URL} picture an emoji, or an image
 * @param {number} columns
 * @param {number} rows
 * @returns {Promise<Mosaic | null>}
 */
export async function mosaicOf(picture, columns, rows) {
  const isEmoji = typeof picture === "string";
  const drawn = isEmoji ? drawEmoji(picture) : await loadImage(picture).catch(() => null);
  if (!drawn || !(isEmoji || canReadCanvas())) return null;
  const [x, y, width, height] = drawn.crop;
  const margin = isEmoji ? 1 : 0;
  const scale = DETAIL * Math.min((columns - margin) / width, (rows - margin) / height);
  const pen = newPen(columns * DETAIL, rows * DETAIL);
  const [across, down] = [width * scale, height * scale];
  const [left, top] = [(pen.canvas.width - across) / 2, (pen.canvas.height - down) / 2];
  pen.imageSmoothingQuality = "high";
  pen.drawImage(drawn.image, x, y, width, height, left, top, across, down);
  const pixels = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  const colours = Array.from({ length: columns * rows }, (_, tile) =>
    colourOf(pixels, tile % columns, Math.floor(tile / columns)),
  );
  return colours.some(Boolean) ? { columns, rows, colours } : null;
}

const canReadCanvas = () =>
  newPen(4, 4)
    .getImageData(0, 0, 4, 4)
    .data.every((value) => value < 8);

/**
 * The middle of a tile counts for most, which keeps edges from turning to mud.
 * @param {ImageData} pixels
 * @param {number} column
 * @param {number} row
 */
function colourOf({ data, width }, column, row) {
  let [red, green, blue, total, cover] = [0, 0, 0, 0, 0];
  for (let y = 0; y < DETAIL; y++) {
    for (let x = 0; x < DETAIL; x++) {
      const at = 4 * ((row * DETAIL + y) * width + column * DETAIL + x);
      const weight =
        data[at + 3] * (Math.min(x + 1, DETAIL - x) * Math.min(y + 1, DETAIL - y)) ** 2;
      red += weight * data[at];
      green += weight * data[at + 1];
      blue += weight * data[at + 2];
      total += weight;
      cover += data[at + 3] / 255 / DETAIL ** 2;
    }
  }
  return cover < SOLID ? null : `rgb(${[red, green, blue].map((sum) => Math.round(sum / total))})`;
}

/**
 * Draws the tiles so that they fill the canvas.
 * @param {HTMLCanvasElement} canvas
 * @param {Mosaic} mosaic
 * @param {(column: number, row: number) => number} sizeOf 1 is a whole tile
 */
export function drawMosaic(canvas, { columns, rows, colours }, sizeOf = () => 1) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.setTransform(canvas.width / columns, 0, 0, canvas.height / rows, 0, 0);
  pen.clearRect(0, 0, columns, rows);
  for (const [tile, colour] of colours.entries()) {
    const [column, row] = [tile % columns, Math.floor(tile / columns)];
    const side = 0.92 * sizeOf(column, row);
    if (!colour || side <= 0) continue;
    pen.beginPath();
    pen.roundRect(column + (1 - side) / 2, row + (1 - side) / 2, side, side, side / 4);
    pen.fillStyle = colour;
    pen.fill();
    if (side !== 0.92) continue;
    // So that white shows on the light card, and black on the dark one.
    pen.strokeStyle = "#8884";
    pen.lineWidth = 0.05;
    pen.stroke();
  }
}
