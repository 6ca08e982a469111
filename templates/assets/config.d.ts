// The build writes config.js, from site.toml and strings.toml.
declare const config: {
  title: string;
  series: string;
  language: string;
  firstDay: string;
  feedbackUrl: string | null;
  words: Record<string, string | Record<string, string>>;
};
export default config;
