import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { continueHunt } from "../../src/engine/practising";
import { linkToSearch } from "../../src/practice/caseModel";
import { FAULTY_EXAMPLES } from "../../src/practice/example";
import { ROOT } from "../support";
import { action, library, testAtRandom, World } from "./world";

const PROGRAMMERS = '"hit", "cog", ["hot", "dot", "dog", "cog"]',
  LEETCODE = 'beginWord = "hit", endWord = "dot", wordList = ["hot","dot"]';
const returning = (value: string) => `function solution(begin, target, words) { return ${value}; }`;
const RIGHT = returning("library.minSteps(begin, target, words) ?? 0");

type Answers = Map<string, string>;

testAtRandom<Answers>("a case's answer and each grade belong to what is typed, and no answer is lost", {
  start: "#/practice/cases",
  notes: () => new Map(),
  actions: [
    ...["#/practice", "#/practice/cases", "#/"].map((hash) => action(`go to ${hash}`, (tab) => tab.follow(hash))),
    ...[PROGRAMMERS, LEETCODE].map((text) =>
      action(`paste ${text}`, ({ models: { tab, pastedCase } }) => {
        if (!tab.address.paramsAt("practice")) return;
        pastedCase.paste(text);
        assert.deepEqual([pastedCase.pasted, pastedCase.judge], [text, undefined]);
      }),
    ),
    ...["programmers", "leetcode433"].map((name) =>
      action(`pick ${name}`, ({ models }) => models.samples.cases.value && models.samples.pickJudge(name)),
    ),
    ...["0", "-1", "시간 초과", ""].flatMap((typed) =>
      [0, 2].map((index) =>
        action<Answers>(`answer ${index} with ${typed}`, ({ models: { samples } }, answers) => {
          if (!samples.cases.value) return;
          samples.answer(index, typed);
          answers.set(`${samples.judge} ${index}`, typed);
        }),
      ),
    ),
    action("watch", (tab) => {
      const sample = tab.models.samples.cases.value?.[2];
      if (sample) tab.follow(linkToSearch(sample));
    }),
  ],
  always({ models: { samples, pastedCase } }) {
    samples.cases.value?.forEach((sample, index) => {
      const grade = samples.gradeOf(index);
      assert.equal(sample.judge, samples.judge);
      if (grade) assert.deepEqual([grade.judge, grade.got], [samples.judge, samples.answerTo(index)]);
    });
    const { chosen, searches, pasted, judge } = pastedCase;
    if (chosen) assert.equal(chosen.expected, library.judge(pasted, judge)[0].expected);
    if (searches.value) assert.equal(searches.value[0].trace.outcome.to, chosen?.target.toLowerCase());
  },
  atRest(tab, answers) {
    for (const [key, typed] of answers) {
      const [judge, index] = key.split(" ");
      tab.follow(`#/practice/cases?as=${judge}`);
      assert.equal(tab.models.samples.answerTo(Number(index)), typed);
    }
  },
});

testAtRandom<{ source: string }>("a report is about the code beside it or says that it is not, and is not lost", {
  start: "#/practice/test?language=javascript",
  notes: () => ({ source: "" }),
  actions: [
    ...[returning("98"), returning("99"), "nothing"].map((source) =>
      action<{ source: string }>(`write ${source}`, (tab, notes) => tab.models.code.edit((notes.source = source))),
    ),
    ...Array(3).fill(action("test", (tab) => tab.models.testing.test())),
    action("stop", (tab) => tab.models.testing.stop()),
    action("leave, reload, and go Back", (tab) => {
      const { report } = tab.models.testing;
      if (!tab.models.tab.address.paramsAt("practice/test")) return;
      tab.follow("#/practice");
      if (report?.verdict) tab.reload();
      tab.travel(-1);
      assert.deepEqual(tab.models.testing.report, report);
    }),
  ],
  always({ models: { testing, code } }) {
    const { report, isOutOfDate } = testing,
      { source } = code;
    if (!report?.verdict || isOutOfDate) return;
    if (report.verdict.kind === "tested") assert.equal(source, returning(report.verdict.finding!.got!));
    else assert.equal(source, "nothing");
  },
  atRest({ models: { testing, code } }, { source }) {
    assert.deepEqual([code.source, testing.progress], [source, undefined]);
  },
});

test("a pass goes out of date with an edit, and is current again when that is undone", async () => {
  const [tab] = new World("#/practice/test?language=javascript", 1).tabs,
    { testing, code } = tab.models;
  code.edit(RIGHT);
  testing.test();
  await tab.settle();
  expect(testing.report?.verdict).toMatchObject({ kind: "tested", finding: null });
  code.edit(`${RIGHT} `);
  expect(testing.isOutOfDate).toBe(true);
  code.edit(RIGHT);
  expect(testing.isOutOfDate).toBe(false);
});

test("a Worker that does not know the hunt gives no verdict", () => {
  expect(() => continueHunt(-1, null)).toThrow(expect.objectContaining({ code: "interrupted" }));
});

test("a judge that was picked by hand stays for the next paste", () => {
  const [tab] = new World("#/practice", 1).tabs;
  tab.models.pastedCase.pickJudge("leetcode127");
  tab.reload();
  tab.models.pastedCase.paste(PROGRAMMERS);
  expect(tab.models.pastedCase.judge).toBe("leetcode127");
});

test("Back returns to a paste that is too long for the address", () => {
  const [tab] = new World("#/practice", 1).tabs,
    long = PROGRAMMERS.padEnd(5000);
  tab.models.pastedCase.paste(long);
  tab.follow("#/practice?case=x");
  tab.models.pastedCase.paste(LEETCODE.padEnd(5000));
  tab.travel(-1);
  expect(tab.models.pastedCase.pasted).toBe(long);
});

test("a case that is shown stays when another tab pastes", async () => {
  const [tab, other] = new World("#/practice").tabs;
  tab.models.pastedCase.paste(PROGRAMMERS);
  await other.settle();
  tab.models.pastedCase.paste(LEETCODE);
  await other.settle();
  expect(other.models.pastedCase.pasted).toBe(PROGRAMMERS);
});

test("an answer loses no other when a second tab has picked another judge", () => {
  const [{ models: first }, { models: second }] = new World("#/practice/cases").tabs;
  first.samples.answer(2, "3");
  first.samples.pickJudge("leetcode433");
  second.samples.answer(0, "1");
  expect([0, 2].map((index) => second.samples.answerTo(index))).toEqual(["1", "3"]);
});

test("a link to a long paste shows no short one in its place", () => {
  const [tab, other] = new World("#/practice").tabs;
  tab.models.pastedCase.paste(PROGRAMMERS);
  other.follow("#/practice?long=1");
  other.reload();
  expect(other.models.pastedCase.pasted).toBe("");
});

test("the pasted case is returned to after a look at another's search", async () => {
  const [tab] = new World("#/practice", 1).tabs,
    { pastedCase, samples } = tab.models;
  pastedCase.paste(LEETCODE);
  tab.follow("#/practice/cases");
  await tab.settle();
  tab.follow(linkToSearch(samples.cases.value![2]));
  tab.travel(-1);
  tab.follow(pastedCase.linkBack);
  expect(pastedCase.pasted).toBe(LEETCODE);
});

test("the language follows the code, and a correction holds until other code comes", async () => {
  const [tab] = new World("#/practice/test", 1).tabs;
  const languageOf = async (source: string) => {
    tab.models.code.edit(source);
    await tab.settle();
    return tab.models.code.language;
  };
  for (const [language, source] of Object.entries(FAULTY_EXAMPLES)) expect(await languageOf(source)).toBe(language);
  tab.models.code.pick("kotlin");
  tab.reload();
  expect(await languageOf(`${FAULTY_EXAMPLES.java} `)).toBe("kotlin");
  expect(await languageOf(FAULTY_EXAMPLES.python!)).toBe("python");
});

test("both drafts of version 1 can be reached, and neither is lost", () => {
  const [{ models }] = new World("#/practice/test", 1).tabs;
  models.tab.store.write("draft", "python", "one");
  models.tab.store.write("draft", "javascript", "two");
  const shown = [0, 1, 2].map(() => {
    const { source, earlierDrafts } = models.code;
    models.code.takeEarlierDraft(earlierDrafts[0]);
    return source;
  });
  expect(shown).toEqual(["one", "two", "one"]);
});

const JAVA = FAULTY_EXAMPLES.java!,
  [OTHER_RESULT] = readFileSync(`${ROOT}tests/data/selfcheck-1.txt`, "utf8").split("\t");

testAtRandom<{ original?: string }>("wrapped code is that of the box, and its original can be had back", {
  start: "#/practice/test",
  notes: () => ({}),
  actions: [
    ...[JAVA, JAVA.replace("steps++", "steps += 1"), ""].map((source, index) =>
      action(`write source ${index}`, ({ models }) => models.code.edit(source)),
    ),
    ...(["site", "ide"] as const).map((place) =>
      action(`run in ${place}`, (tab) => tab.models.selfCheck.pickPlace(place)),
    ),
    action<{ original?: string }>("copy, and paste it into the box", ({ models: { selfCheck, code } }, notes) => {
      if (!selfCheck.wrapped.value) return;
      notes.original = code.source;
      code.edit(selfCheck.takeWrapped());
    }),
    action("paste back another solution's result", (tab) => tab.models.selfCheck.pasteBack(OTHER_RESULT)),
  ],
  always({ models: { selfCheck, code } }) {
    const wrapped = selfCheck.wrapped.value?.source;
    if (wrapped) assert.equal(wrapped.includes("steps += 1"), code.source.includes("steps += 1"));
    assert.notEqual(selfCheck.report?.isOutOfDate, false);
  },
  atRest({ models: { selfCheck, code } }, { original }) {
    if (!code.source.startsWith("import")) assert.equal(selfCheck.lostOriginal, original);
  },
});
