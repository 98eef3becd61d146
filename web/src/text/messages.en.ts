/** The library's messages, by their codes (src/base/messages.def). Its own English serves, except where that names an
 * option or a command, which the page calls by the label of a field. */

export type Messages = Record<string, ((...values: string[]) => string) | undefined>;

/** By the names that the npm package gives the options. */
const LABELS = {
  file: "a file",
  words: "your own list",
  builtin: "Word list",
  layout: "Layout",
  keys: "Collections to read",
  column: "Column",
  split: "Everything in it is words",
  encoding: "Encoding",
  ignoreAccents: "Ignore accents",
  keepLetters: "Except on these letters",
  moves: "A step may",
  length: "Letters",
  steps: "Par",
  detour: "Extra steps",
  from: "Always from",
  to: "Always to",
};

export type Labels = typeof LABELS;

const label = (option: string): string => `“${LABELS[option as keyof Labels] ?? option}”`;

export const englishMessages: Messages = {
  bad_number: (option, value, least, most) =>
    `${label(option)} takes a whole number from ${least} to ${most}, not ${value}.`,
  bad_pars: (_, value) =>
    `Write par as a number such as 5, a range such as 4-7, or a list such as 4,5,6, not “${value}”.`,
  bad_choice: (option, value) => `${label(option)} has no choice “${value}”. Choose another.`,
  bad_moves: (_, value) => `“${value}” is not a kind of step. Choose at least one of those offered.`,
  bad_encoding: (_, value) => `The encoding “${value}” is not known.`,
  conflict: (first, second) => `${label(first)} and ${label(second)} exclude one another. Keep one.`,
  end_length: (end, letters, other, wanted) =>
    `${label(end)} has a length of ${letters}, but ${label(other)} has ${wanted}. Change one, or leave it empty.`,
  bad_schedule_line: (line) =>
    `Line ${line} is neither a pair of words nor a line of a schedule. If it has further columns, name them in a header, as in from,to,note.`,
};
