// sw.js.jinja puts this in front of worker.js.
declare const RELEASE: {
  series: string;
  version: string;
  schedule: string;
  root: string;
  homes: string[];
  addresses: Record<"archive" | "board" | "dayPage" | "schedule" | "unbuiltDay", string>;
  assets: string[];
  pages: string[];
};
