// Keeps the status page fresh, without disturbing someone who is reading or copying from it.
const REFRESH_MS = 3000;

async function fetchMain() {
  // Built from parts, because fetch() refuses an address that has a password in it.
  const response = await fetch(location.origin + location.pathname, { signal: AbortSignal.timeout(10000) });
  const main = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main");
  if (!response.ok || !main) throw new Error(response.statusText);
  return main;
}

/** @param {HTMLElement} fresh */
function show(fresh) {
  const shown = document.querySelector("main");
  if (!shown || getSelection()?.isCollapsed === false || shown.querySelector(":focus-visible")) return;
  const opened = new Set(Array.from(shown.querySelectorAll("details[open]"), (details) => details.id));
  const scrolled = Array.from(shown.querySelectorAll(".scroll"), (table) => table.scrollLeft);
  for (const details of fresh.querySelectorAll("details")) details.open = opened.has(details.id);
  shown.replaceWith(fresh);
  fresh.querySelectorAll(".scroll").forEach((table, i) => (table.scrollLeft = scrolled[i] ?? 0));
}

async function refresh() {
  if (!document.hidden) {
    const fresh = await fetchMain().catch(() => null);
    document.getElementById("stale")?.toggleAttribute("hidden", fresh !== null);
    if (fresh) show(fresh);
  }
  setTimeout(refresh, REFRESH_MS);
}

setTimeout(refresh, REFRESH_MS);
