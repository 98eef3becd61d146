/** The parts of Hangul syllables, ready to show. */
import { library } from "./library";
import { isOfSyllable, type Place } from "./moves";

export interface Jamo {
  /** Empty for a final that is none. */
  text: string;
  isChanged: boolean;
  /** In a game: the target has it there. */
  isMatched: boolean;
}

export function hasHangul(word: string): boolean {
  return library.parts(word).some(({ part }) => part !== "letter");
}

export function hasLooseJamo(word: string): boolean {
  return library.parts(word).some(({ part }) => part === "loose");
}

/** Empty unless the words differ only in the parts of syllables. */
export function changedPlaces(before: string, word: string): Place[] {
  const changed = library.parts(word, before).filter(({ differs }) => differs),
    isAligned = library.letters(word).length === library.letters(before).length;
  return isAligned && changed.every(isOfSyllable) ? changed.map(({ index, part }) => ({ index, part })) : [];
}

/** For each letter, its parts; none for one that is not a syllable. Only a step by jamo marks one as changed. */
export function jamoOf(word: string, before = word, target?: string): Jamo[][] {
  const isStep = changedPlaces(before, word).length === 1,
    towards = library.parts(word, target);
  const byLetter = library.letters(word).map((): Jamo[] => []);
  library.parts(word, before).forEach((each, place) => {
    const isMatched = !!target && !towards[place]?.differs;
    if (isOfSyllable(each))
      byLetter[each.index]?.push({ text: each.text, isChanged: isStep && each.differs, isMatched });
  });
  return byLetter;
}

/** A word, the one before it on its ladder, and that ladder's target or "". */
export type JamoQuestion = [word: string, before: string, target: string];

/** By each question's words, with spaces between. */
export function jamoOfEach(questions: JamoQuestion[]): Map<string, Jamo[][]> {
  return new Map(
    questions.map(([word, before, to]) => [`${word} ${before} ${to}`, jamoOf(word, before, to || undefined)]),
  );
}
