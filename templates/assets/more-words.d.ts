// The build writes more-words.js: the strings that config.js leaves out.
declare const words: Record<string, string | Record<string, string>>;
export default words;
