// Inlined in the 404 page, which may be served at any depth under any sub-path. It looks
// upward for the nearest language's home, then opens a day that was never built, or links there.
(async () => {
  const folders = location.pathname.split("/").slice(0, -1);
  const day = /\/daily\/(\d{4}-\d\d-\d\d)(\/|\/index\.html)?$/.exec(location.pathname)?.[1];
  for (; folders.length; folders.pop()) {
    const home = `${location.origin}${folders.join("/")}/`;
    const answer = await fetch(`${home}manifest.webmanifest`, { method: "HEAD" }).catch(() => null);
    if (!answer?.ok) continue;
    if (day) location.replace(`${home}?date=${day}${location.hash}`);
    document.querySelector("a")?.setAttribute("href", home);
    return;
  }
})();
