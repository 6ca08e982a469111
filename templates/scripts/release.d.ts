// sw.js.jinja puts this in front of worker.js.
declare const RELEASE: {
  series: string;
  version: string;
  schedule: string;
  assets: string[];
  pages: string[];
};
