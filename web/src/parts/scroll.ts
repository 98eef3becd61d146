/** A view that is returned to, or reloaded, is scrolled as it was left. A browser would try that before the answers
 * have come. */
import { effect } from "@preact/signals";
import { address, tab } from "../page";

const PATIENCE_MILLISECONDS = 1500;
const beforeReload = tab.remembered<[hash: string, top: number][]>("scroll", []),
  positions = new Map(beforeReload.peek());
let shown = { path: address.route.path, hash: "" };

history.scrollRestoration = "manual";
addEventListener("pagehide", () => (beforeReload.value = [[shown.hash, scrollY]]));

// This runs before the next view is drawn.
effect(() => {
  const { path } = address.route;
  if (path !== shown.path) positions.set(shown.hash, scrollY);
  shown = { path, hash: address.changed({}) };
});

/** Follows the page as it grows, until the place is reached. Gives a function that stops that. */
export function restoreScroll(): () => void {
  const top = positions.get(shown.hash) ?? 0,
    deadline = performance.now() + PATIENCE_MILLISECONDS;
  const observer = new ResizeObserver(() => {
    if (performance.now() < deadline) scrollTo(0, top);
    if (scrollY >= top - 1) observer.disconnect();
  });
  observer.observe(document.body);
  return () => observer.disconnect();
}
