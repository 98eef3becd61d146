/** What the package takes and gives. Later releases may add fields, and members to the unions of names. */

/** The bytes of wordladder.wasm, or its address. In Node, a string that is no address is a path. */
export type WasmSource = BufferSource | URL | string;

export type Move = "change" | "resize" | "swap" | "anagram" | "jamo";

/** Words, or the bytes of a word list in any layout that the library reads. */
export type WordSource = Iterable<string> | Uint8Array;

/** The program's options for a word list, under the same names. Without `words` or `file`, the list is built in. */
export interface GraphOptions {
  /** Words, or a map of each word to its frequency. */
  words?: Iterable<string> | ReadonlyMap<string, number>;
  file?: Uint8Array;
  builtin?: "standard" | "game" | "children" | "korean";
  moves?: readonly Move[];
  common?: WordSource;
  exclude?: WordSource;
  layout?: "lines" | "table" | "hunspell" | "graphbase" | "code" | "json";
  /** The collections to read from JSON or code. */
  keys?: readonly string[];
  /** Counted from 1. */
  column?: number;
  split?: boolean;
  encoding?: string;
  lowercaseOnly?: boolean;
  onlyCommon?: boolean;
  top?: number;
  /** One length, a range, or the program's text, such as "3-6". */
  lengths?: number | readonly [least: number, most: number] | string;
  ignoreAccents?: boolean;
  keepLetters?: string;
}

/** Something that the library says. Its code and arguments are fixed, so that you can word it in another language. */
export interface Message {
  /** Such as "empty_column". */
  code: string;
  arguments: string[];
  /** In English. */
  text: string;
}

export type NoteKind =
  | "layout"
  | "looks_utf8"
  | "bad_weight"
  | "heading"
  | "comment"
  | "not_a_word"
  | "too_long"
  | "digits"
  | "capital"
  | "excluded"
  | "uncommon"
  | "past_top"
  /** Lines that hold more than a word. `split` takes the words on them, and `column` those of one column. */
  | "many_skipped"
  /** A weight such as 1.200 was read as a fraction, but may be 1200. */
  | "doubtful_point";

/** How a list was read, or why some of it was left out. */
export interface Note {
  kind: NoteKind;
  count: number;
  /** The first three. `line` is 0 where there is none. A layout has a `detail`. */
  examples: { line: number; text: string; detail?: Message }[];
}

/** One of several collections of words in JSON or code. */
export interface Collection {
  name: string;
  size: number;
  read: boolean;
}

export interface Entry {
  word: string;
  weight: number;
  common: boolean;
  offensive: boolean;
}

export interface SearchOptions {
  /** The last word need not be listed. */
  anyTarget?: boolean;
}

export interface SolveOptions extends SearchOptions {
  via?: readonly string[];
  cost?: "rarity" | "alphabet";
}

export type Reason = "different_lengths" | "unknown_target" | "no_neighbors" | "disconnected" | "no_filling";

/** A ladder, or the reason why there is none. */
export interface Outcome {
  from: string;
  to: string;
  steps: number | null;
  ladder: string[];
  reason: Reason | null;
  /** The reason concerns this stop or rung, counted from 0, and the next. */
  failedLeg: number;
  /** With "no_neighbors": the first of those two has none. Otherwise it is the second. */
  startIsIsolated: boolean;
}

/** From `index`, counted from 0, `removed` letters of one word give way to `added` letters of the next. */
export interface Change {
  index: number;
  removed: number;
  added: number;
}

/** A part of the letter at `index`. A Hangul syllable has three, and its final may be "". Any other letter is one part:
 * "loose" for a jamo that stands by itself, and otherwise "letter". */
export interface Part {
  index: number;
  part: "letter" | "initial" | "vowel" | "final" | "loose";
  text: string;
  differs: boolean;
}

/** A step that some shortest ladder takes. Steps from the first word are level 0. */
export interface Link {
  level: number;
  from: string;
  to: string;
}

export type Fault = "not_one_step" | "unknown_word";

export interface Check {
  valid: boolean;
  reason: Fault | null;
  /** Step 1 leads to the second word; 0 if the ladder is valid. */
  badStep: number;
  par: number | null;
}

/** Each level adds a field. */
export interface Hint {
  steps: number | null;
  /** Of the letter to change, counted from 0. */
  index?: number;
  /** With the move "jamo", where that letter is Hangul. */
  part?: Part["part"];
  letter?: string;
  next?: string;
  /** In a hint through common words: the steps of a rarer route, if that is shorter. */
  fewest?: number;
}

/** "written" is by a model, and "wordnet" a definition from Princeton University's WordNet 3.0. */
export interface Clue {
  clue: string;
  source: "written" | "wordnet" | "own";
}

/** Each word's clue, or the bytes of a table of words and clues. */
export type OwnClues = ReadonlyMap<string, string> | Readonly<Record<string, string>> | Uint8Array;

export interface Stats {
  words: number;
  edges: number;
  components: number;
  isolated: number;
  largestComponent: number;
}

/** A number, any of a range, or the program's text: "4-7", or "4,4,5-6" for pars that are taken in turn. */
export type Par = number | readonly [least: number, most: number] | string;

/** The options of the program's `generate`. */
export interface PuzzleOptions {
  /** The default is any. */
  length?: number;
  steps?: Par;
  /** The default is random. */
  seed?: number | bigint;
  detour?: number;
  unique?: boolean;
  /** The ends belong together, as head and tail do. Par goes by common words, and `steps` is optional. */
  related?: boolean;
  /** Every word of a ladder has a clue. */
  clues?: boolean;
  /** These go before the built-in ones, and imply `clues`. */
  ownClues?: OwnClues;
  from?: string;
  to?: string;
  /** A file is read with the graph's `encoding` and `layout`, but not its `keys`, `column` or `split`. */
  ends?: WordSource;
  /** Pairs or puzzles that have been used already, or the bytes of a schedule of them. */
  skip?: Iterable<readonly [string, string] | { from: string; to: string }> | Uint8Array;
}

export interface ScheduledPair {
  from: string;
  to: string;
  /** The par, if it is stated. */
  steps: number | null;
  /** YYYY-MM-DD. */
  date: string | null;
  /** Counted from 1. */
  line: number;
}

export interface Puzzle {
  from: string;
  to: string;
  steps: number;
  ladder: string[];
  /** Of the shortest ladders. */
  count: bigint;
  /** With `related`: the steps by any route, which rare words may make fewer than par. */
  fewest?: number;
  /** With `clues`: one for each word of the ladder. */
  clues?: string[];
}

export type Flaw =
  | "unlisted_end"
  | "uncommon_end"
  | "other_ends"
  | "repeated"
  | "no_ladder"
  | "par"
  | "detour"
  | "uncommon_ladder"
  | "not_unique"
  | "no_clue";

export interface GameState {
  /** The ends and a shortest ladder, or the reason why nobody can win. */
  best: Outcome;
  ladder: string[];
  hints: number;
  won: boolean;
  /** The steps of `best`, or the par that was stated if that is more. */
  par: number | null;
}

export type Method = "buckets" | "all-letters" | "seen-letters";

/** A textbook breadth-first search. */
export interface Trace {
  /** Every word that was found, in order. `tried` counts its look-ups, and `found` the words that it queued. */
  queue: { word: string; level: number; tried: number; found: number }[];
  expanded: number;
  /** The letters that are tried at each position; empty for buckets. */
  alphabets: string[][];
  outcome: Outcome;
}

export type JudgeName = "programmers" | "leetcode127" | "leetcode126" | "leetcode433" | "uva429" | "uva10150";

export interface Judge {
  name: JudgeName;
  title: string;
  /** That a solution defines. */
  function: string | null;
  /** Decides what a solution is supplied with. */
  site: "programmers" | "leetcode" | "uva";
}

export interface Case {
  begin: string;
  target: string;
  words: string[];
}

export type Ending = "returned" | "stopped" | "crashed" | "bad_access" | "stack_overflow" | "out_of_memory";

/** What came of running a solution on one case. */
export interface Run {
  ending: Ending;
  /** What it returned, as JSON if it can be; or its error. */
  text: string;
  seconds?: number;
  /** Seconds by the clock, with any time taken to start afresh. */
  waited?: number;
}

export type CaseKind = "unlisted_target" | "out_of_reach" | "one_step" | "needs_every_word" | "has_spare_words";

export type Cause =
  | "unlisted_target"
  | "out_of_reach"
  | "no_ladder_value"
  | "not_an_answer"
  | "missed_step"
  | "off_by_one"
  | "not_shortest"
  | "false_step"
  | "missing_ladders"
  | "repeated_ladders"
  | "broken_ladders"
  | "leftover_state"
  | "never_arrives"
  | "out_of_bounds"
  | "endless_recursion"
  | "endless_loop"
  | "every_path"
  | "marks_late"
  | "all_pairs"
  | "dead_ends"
  | "repeated_end";

/** A judge's answer to a case, and its verdict on a run. The texts are in English. */
export interface Grade extends Case {
  judge: JudgeName;
  /** The case as the judge's test box takes it. */
  siteText: string;
  /** JSON. */
  expected: string;
  ladder: string[];
  kind: CaseKind;
  kindText: string;
  brokenLimit: string | null;
  brokenLimitDetail: Message | null;
  /** "pass" without a run. */
  verdict: "pass" | "wrong" | "crash" | "timeout";
  /** The run's text. */
  got: string | null;
  /** It is a whole number or an array of ladders. */
  gotIsAnswer: boolean;
  /** What this one case shows. After too much work, it is a guess. */
  cause: Cause | null;
  causeText: string;
}

export interface PastedGrade extends Grade {
  /** Where the paste shows no judge: the other likely one, and its answer as JSON. */
  alternative: { judge: JudgeName; expected: string } | null;
  /** Where the paste shows no judge, and a stated answer is wrong for Programmers: one for which all are right. */
  fittingJudge: JudgeName | null;
}

export interface Sample extends Grade {
  name: string;
  reveals: string;
}

export interface HuntOptions {
  judge?: JudgeName;
  cases?: number;
  seed?: number | bigint;
  /** Seconds for each case. */
  timeout?: number;
}

export interface Request {
  given: Case;
  /** Run it with new globals; otherwise with those of the last run. */
  fresh: boolean;
  /** Stop it after this long. */
  seconds: number;
  shrinking: boolean;
  probing: boolean;
  done: number;
  total: number;
}

export type Mistake =
  | "no_ladder_value"
  | "unlisted_target"
  | "depth_first"
  | "counts_visits"
  | "no_visited"
  | "drops_branches"
  | "every_path"
  | "step_test"
  | "small_limit"
  | "level_size"
  | "no_stop"
  | "removes_in_loop"
  | "begin_listed"
  | "off_by_one";

/** A designed case, and what the solution did with it. */
export interface Probe extends Grade {
  /** A fixed name, such as "dead_ends". Later releases may have others. */
  setting: string;
  settingText: string;
  ending: Ending;
}

export interface Observation {
  text: string;
  /** The last failed. One before it is much like it, for comparison. */
  evidence: Probe[];
}

/** Its `text` says what was seen, and ends with these two. */
export interface Diagnosis extends Observation {
  fault: Mistake;
  question: string;
  remedy: string;
}

export interface Counterexample extends Grade {
  /** The number of the first case that failed. */
  cases: number;
  /** It fails only after these have run. */
  earlier: Case[];
  /** False if it passed when it was run again. */
  repeats: boolean;
  /** How many designed cases were run. */
  probes: number;
  /** The faults that they show, the main one first. */
  diagnoses: Diagnosis[];
  /** Where one of them failed, but no fault fits. */
  observation: Observation | null;
  /** Some diagnosis has this case's verdict. If none has, there is a further fault. */
  explained: boolean;
  /** A time-out, though it finished every small case and no answer was wrong. */
  onlySlow: boolean;
}

export type Language = "python" | "javascript" | "java" | "cpp" | "kotlin" | "other";

export interface SelfCheckOptions {
  language: "java" | "cpp" | "kotlin";
  /** A program of its own, and not a file for a judge's editor. */
  main?: boolean;
  /** It prints in Korean. */
  korean?: boolean;
}

export interface SelfCheck {
  source: string;
  judge: JudgeName;
  /** Of the solution's source. Its result has the same. */
  stamp: string;
}

export interface SelfCheckResult extends Omit<SelfCheck, "source"> {
  /** The number of the case that failed; without one, how many passed. */
  cases: number;
  counterexample: Counterexample | null;
  /** It was refused a process, a thread or a class loader. */
  limited: boolean;
  /** A case that failed where globals could not be renewed, which may be the only reason. */
  unconfirmed: Grade | null;
}
