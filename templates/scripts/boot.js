// Inlined in every page's head, to run before the first paint, and even from file://.
{
  const { dataset, classList, lang, style } = document.documentElement;
  classList.add(location.protocol === "file:" ? "from-file" : "scripted");
  // Only a page's own script: an operator's may be blocked, and the game still work.
  addEventListener(
    "error",
    ({ target }) => {
      const isOwn = target instanceof HTMLScriptElement && /assets\/\w+\/pages\//.test(target.src);
      if (isOwn) classList.add("incomplete");
    },
    true,
  );
  // The game fits the window below whatever an operator puts above it.
  const watcher = new ResizeObserver(() => {
    const top = document.querySelector(".game")?.getBoundingClientRect().top;
    if (top === undefined) return;
    const above = `${Math.round(top + scrollY)}px`;
    if (above === style.getPropertyValue("--above")) return;
    watcher.disconnect(); // or the resizing that this causes would count as a loop
    style.setProperty("--above", above);
    setTimeout(watch);
  });
  const watch = () => watcher.observe(document.documentElement);
  watch();
  // A browser's first date format takes tens of milliseconds, best spent while the styles load.
  new Intl.DateTimeFormat(lang, { dateStyle: "full" });
  try {
    const key = `clearshot:${encodeURIComponent(String(dataset.series))}:preferences`;
    dataset.theme = JSON.parse(String(localStorage.getItem(key))).theme;
  } catch {
    // No storage, or no choice made: the system's theme applies.
  }
}
