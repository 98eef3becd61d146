/** A view that is returned to is scrolled as it was left. A browser would try that before the answers have come. */

const PATIENCE_MILLISECONDS = 1500;
const positions = new Map<string, number>();

history.scrollRestoration = "manual";
addEventListener("hashchange", ({ oldURL }) => positions.set(oldURL, scrollY), { capture: true });

/** Follows the page as it grows, until the place is reached. Gives a function that stops that. */
export function restoreScroll(): () => void {
  const top = positions.get(location.href) ?? 0,
    deadline = performance.now() + PATIENCE_MILLISECONDS;
  const observer = new ResizeObserver(() => {
    if (performance.now() < deadline) scrollTo(0, top);
    if (scrollY >= top - 1) observer.disconnect();
  });
  observer.observe(document.body);
  return () => observer.disconnect();
}
