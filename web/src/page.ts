/** This tab's models, for the views. */
import { browser } from "./browser";
import { Models } from "./models";

const models = new Models(browser);
export const { tab, lists, meaning, play, tiles, freePlay, pack, solve, make, sheet } = models;
export const { judges, pastedCase, samples, code, testing, selfCheck } = models;
export const { address, store } = tab;

addEventListener("hashchange", () => address.follow());
addEventListener("storage", () => store.refresh());
// A page that comes back from the browser's cache has missed the events.
addEventListener("pageshow", () => store.refresh());
addEventListener("online", () => tab.retry());
