// The build writes config.js, from site.toml and strings.toml.
declare const config: {
  title: string;
  series: string;
  language: string;
  firstDay: string;
  numberedFrom: string;
  generator2From: string | null;
  pictures: boolean;
  maker: string | null;
  embed: string | null;
  print: string | null;
  movedTo: string | null;
  addresses: Record<
    | "home"
    | "dayPage"
    | "unbuiltDay"
    | "board"
    | "freePlay"
    | "stats"
    | "archive"
    | "schedule"
    | "worker",
    string
  >;
  feedbackPage: string | null;
  feedbackUrl: string | null;
  words: Record<string, string | Record<string, string>>;
};
export default config;
