// A picture's colours, made legible. The twin of generator/render/inks.py, which explains how.

const LIGHT = { card: "#fffefb", contrast: 3, step: -1 };
const DARK = { card: "#1b1d27", contrast: 4.5, step: 1 };

/**
 * The nearest colour that can be read on each scheme's card.
 * @param {string} colour as #rrggbb
 */
export const legible = (colour) => ({ light: adjust(colour, LIGHT), dark: adjust(colour, DARK) });

/** @param {string} colour */
export const channelsOf = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** @param {number[]} channels */
export const colourOf = (channels) =>
  `#${channels.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;

/**
 * @param {string} colour
 * @param {typeof LIGHT} scheme
 */
function adjust(colour, { card, contrast, step }) {
  const ground = luminance(channelsOf(card)) + 0.05;
  let channels = channelsOf(colour);
  while (((luminance(channels) + 0.05) / ground) ** step < contrast) {
    channels = channels.map((value) => Math.min(255, Math.max(0, value + step)));
  }
  return colourOf(channels);
}

/** @param {number[]} channels */
function luminance(channels) {
  const [red, green, blue] = channels
    .map((channel) => channel / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
