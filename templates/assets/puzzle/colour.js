// A colour as #rrggbb, and as its three channels.

export const NEUTRAL = "#8a8f9c"; // the arrows that fill a picture's ground

/** @param {string} colour */
export const channelsOf = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** @param {number[]} channels */
export const colourOf = (channels) =>
  `#${channels.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
