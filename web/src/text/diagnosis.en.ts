import type { Ending, Mistake } from "wordladder";

export const englishDiagnosis = {
  pointTo: "The evidence below points to this:",
  why: "The likely cause",
  also: "Another fault",
  change: "What to change:",
  noneFits: "The designed cases name no fault, but show this",
  allRight: (count: number) => `The ${count} designed cases, each run by itself, show none of the usual faults.`,
  right: (answer: string) => `Right: ${answer}`,
  wrong: (got: string, expected: string) => `Says ${got}, not ${expected}`,
  endings: {
    stopped: "Does not finish",
    crashed: "Crashes",
    bad_access: "Uses memory out of bounds",
    stack_overflow: "Overflows the stack",
    out_of_memory: "Runs out of memory",
  } satisfies Record<Exclude<Ending, "returned">, string>,
  titles: {
    no_ladder_value: "It mishandles a case without a ladder",
    unlisted_target: "It assumes that the target is listed",
    depth_first: "The search goes depth-first",
    counts_visits: "It counts visits, not levels",
    no_visited: "Words are not marked as seen",
    drops_branches: "Some neighbours are never followed",
    every_path: "Every path is tried",
    step_test: "The test for one step is faulty",
    small_limit: "A limit is too small",
    level_size: "A level's size changes in its loop",
    no_stop: "The search goes on past the target",
    removes_in_loop: "Words are removed during the loop",
    begin_listed: "It assumes that the first word is not listed",
    off_by_one: "Off by one",
  } satisfies Record<Mistake, string>,
  // The library words these in English.
  advice: null as Record<Mistake, { question: string; remedy: string }> | null,
  settings: null as Record<string, string> | null,
};
