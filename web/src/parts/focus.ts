/** When the focused control is removed, the focus moves to the nearest thing around it that is still there. Without
 * this, a keyboard or a screen reader starts again from the top of the page. */
export function keepFocusWithin(root: HTMLElement): void {
  let around: HTMLElement[] = [];
  root.addEventListener("focusin", (event) => {
    around = event.composedPath().filter((each) => each instanceof HTMLElement);
  });
  new MutationObserver(() => {
    if (around[0]?.isConnected !== false || document.activeElement !== document.body) return;
    const survivor = around.find((each) => each.isConnected);
    if (!survivor) return;
    if (!survivor.hasAttribute("tabindex")) survivor.tabIndex = -1;
    survivor.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}
