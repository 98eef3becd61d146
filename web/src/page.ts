/** This tab's models, for the views. */
import { browser } from "./browser";
import { Models } from "./models";

export const { tab, lists, play, freePlay, solve, make, judges, pastedCase, samples, code, testing, selfCheck } =
  new Models(browser);
export const { address, store } = tab;

addEventListener("hashchange", () => address.follow());
addEventListener("storage", () => store.refresh());
// A page that comes back from the browser's cache has missed the events.
addEventListener("pageshow", () => store.refresh());
addEventListener("online", () => tab.retry());
