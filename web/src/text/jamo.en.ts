import type { Place } from "../engine/moves";
import type { Edit } from "./finals";

const MOST_NAMED = 3;
const VERBS = { change: "Change", add: "Add", remove: "Remove", changeOrRemove: "Change or remove" };

function nameOf({ index, part }: Place): string {
  return `the ${{ initial: "first consonant", vowel: "vowel", final: "final consonant" }[part]} of syllable ${index + 1}`;
}

export const englishJamo = {
  homeTitle: "One part of a syllable at a time",
  rule: "Change one part of one syllable: its first consonant, its vowel or its final.",
  sheetRule:
    "On each rung, change the first consonant, the vowel or the final of one syllable. Every rung must be a word.",
  hint: (place: Place, edit: Edit, letter?: string) =>
    `${VERBS[edit]} ${nameOf(place)}${letter ? ` to make “${letter}”` : ""}.`,
  wrongChanges(word: string, places: Place[]): string {
    const named =
      places.length > MOST_NAMED ? `${places.length} parts` : new Intl.ListFormat("en").format(places.map(nameOf));
    return `“${word}” changes ${named || "nothing"}. Change exactly one part.`;
  },
  loose: (word: string) => `“${word}” has a jamo that is not part of a syllable. Type whole ones, as in 사 for ㅅㅏ.`,
  onlyHangul: "Use only Hangul.",
  typing:
    "Type with your Korean input method, or with the keys on the screen. Without one, each key gives its two-set jamo.",
  help: {
    rule: "Turn the top word into the bottom one. At each step change one part of one syllable, so that every step is a Korean noun. Adding or removing a final counts as one change, and ㄲ, ㅘ and ㄺ are one part each.",
    example: "For example, from 물 to 밤:",
    marks:
      "Below each syllable are its three parts. A frame marks the one that you changed, and green those that the target has there.",
  },
};
