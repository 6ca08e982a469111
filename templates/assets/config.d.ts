// The build writes config.js, from site.toml and strings.toml.
declare const config: {
  title: string;
  series: string;
  language: string;
  firstDay: string;
  numberedFrom: string;
  generator2From: string | null;
  pictures: boolean;
  movedTo: string | null;
  addresses: Record<
    "home" | "dayPage" | "unbuiltDay" | "board" | "freePlay" | "archive" | "schedule" | "worker",
    string
  >;
  feedbackUrl: string | null;
  words: Record<string, string | Record<string, string>>;
};
export default config;
