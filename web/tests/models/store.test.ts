import { expect, test } from "@playwright/test";
import { Store } from "../../src/state/store";
import { World } from "./world";

const GAME = { from: "cat", to: "cot", words: [], par: 1, hints: 0, hintsHere: 0, startedOn: "2030-01-01" };

function emptyStore() {
  const { shelf } = new World("", 0);
  return { shelf, store: new Store(() => shelf) };
}

test("an import keeps the better item, and names those of ours that differ", () => {
  const ours = emptyStore().store,
    theirs = emptyStore().store;
  ours.write("draft", "python", " ");
  theirs.write("draft", "python", "pass");
  ours.write("draft", "case", "mine");
  theirs.write("draft", "case", "other");
  ours.write("game", "daily:2030-01-01", { ...GAME, end: "gave_up" });
  theirs.write("game", "daily:2030-01-01", { ...GAME, words: ["cot"], end: "won" });
  expect(ours.importAll(theirs.exportAll())).toEqual({ added: 2, hasDamage: false, kept: ["draft:case"] });
  expect([ours.read("draft", "python"), ours.read("game", "daily:2030-01-01")?.end]).toEqual(["pass", "won"]);
});

test("a damaged item that is set aside ends the warning, and stays in the export", () => {
  const { shelf, store } = emptyStore();
  shelf.setItem("wordladder:draft:python", "{broken");
  store.refresh();
  expect(store.trouble).toBe("damaged");
  store.setDamagedAside();
  expect(new Store(() => shelf).trouble).toBe(null);
  expect(new Store(() => shelf).exportAll()).toContain("{broken");
});

test("an item that is too large does not keep a game from being saved", () => {
  const { shelf } = emptyStore(),
    { setItem } = shelf;
  shelf.setItem = (key, value) => {
    if (value.length > 500) throw new Error("full");
    setItem(key, value);
  };
  const store = new Store(() => shelf);
  store.write("draft", "list", "a".repeat(600));
  store.write("game", "daily:2030-01-01", { ...GAME, end: null });
  expect([store.trouble, new Store(() => shelf).namesOf("game")]).toEqual(["unsaved", ["daily:2030-01-01"]]);
  store.write("draft", "list", "");
  expect(store.trouble).toBe(null);
});
