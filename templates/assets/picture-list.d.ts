// The build writes picture-list.js, from the shipped pictures or the operator's own.
declare const list: Parameters<typeof import("./puzzle/picture-of-day.js").pictureOfDay>[0];
export default list;
