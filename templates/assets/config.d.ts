// The build writes config.js, from site.toml and strings.toml.
declare const config: {
  title: string;
  series: string;
  language: string;
  firstDay: string;
  feedbackPage: string | null;
  feedbackUrl: string | null;
  words: Record<string, string | Record<string, string>>;
};
export default config;
