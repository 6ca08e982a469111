// Inlined in every page's head, to run before the first paint, and even from file://.
{
  const { dataset, classList, lang } = document.documentElement;
  classList.add(location.protocol === "file:" ? "from-file" : "scripted");
  addEventListener(
    "error",
    ({ target }) => target instanceof HTMLScriptElement && classList.add("incomplete"),
    true,
  );
  // A browser's first date format takes tens of milliseconds, best spent while the styles load.
  new Intl.DateTimeFormat(lang, { dateStyle: "full" });
  try {
    const key = `clearshot:${encodeURIComponent(String(dataset.series))}:preferences`;
    dataset.theme = JSON.parse(String(localStorage.getItem(key))).theme;
  } catch {
    // No storage, or no choice made: the system's theme applies.
  }
}
