// The colours that a person draws with, and that words and the stock pictures are made of.

export const PAINTS = {
  red: "#f03e3e",
  orange: "#fd7e14",
  yellow: "#ffd43b",
  green: "#37b24d",
  blue: "#228be6",
  purple: "#ae3ec9",
  brown: "#8d5524",
  black: "#212529",
};
