import { asset } from "./assets.js";
import { useEffect, useState } from "./html.js";
import { recall, remember } from "./storage.js";

/** @type {Map<string, any>} */
const loaded = new Map();
/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/** @param {string} path */
function loadStylesheet(path) {
  if (!stylesheets.has(path)) {
    const link = Object.assign(document.createElement("link"), {
      rel: "stylesheet",
      href: asset(path),
    });
    const loading = new Promise((resolve, reject) => {
      link.onload = resolve;
      link.onerror = () => reject(new Error(`Failed to fetch stylesheet: ${link.href}`));
    });
    loading.catch(() => stylesheets.delete(path));
    stylesheets.set(path, loading);
    document.head.appendChild(link);
  }
  return stylesheets.get(path);
}

/**
 * Load a module, and the stylesheets that it exports as `styles`.
 * @param {string} path
 */
async function loadScreen(path) {
  const screen = await import(asset(path));
  await Promise.all((screen.styles || []).map(loadStylesheet));
  loaded.set(path, screen);
}

/**
 * Fetch a module before it is needed. A failure can wait until then, and so interrupts nobody.
 * @param {string} path
 */
export const fetchAhead = (path) => loadScreen(path).catch(() => null);

/** A browser never retries a module that failed to load, so only a reload can mend that. */
function reloadWhenReachable() {
  // If the last reload did not help, the module itself is at fault, and the page must not flicker.
  const wait = Date.now() - recall("reloaded", 0) < 5000 ? 15000 : 500;
  const reload = () => {
    remember("reloaded", Date.now());
    location.reload();
  };
  fetch("/health", { cache: "no-store" }).then(
    () => setTimeout(reload, wait),
    () => setTimeout(reloadWhenReachable, 1000),
  );
}

/**
 * A module that is fetched when first needed: its exports, or null until they have arrived.
 * @param {string | null} path such as "js/games/mystery/tv.js"
 */
export function useScreen(path) {
  const [, redraw] = useState({});
  const drawn = (path && loaded.get(path)) || null;
  useEffect(() => {
    // Effects run late, so what counts is what was drawn, and not what has arrived since.
    if (!path || drawn) return;
    loadScreen(path).then(
      () => redraw({}),
      (error) => {
        console.error(error);
        reloadWhenReachable();
      },
    );
  }, [path]);
  return drawn;
}
