/** The line under a game: a refusal, a hint, the clue or the rule. */
import type { JSX } from "preact";
import type { Move } from "wordladder";
import { isOfSyllable } from "../engine/moves";
import { play, tab, tiles } from "../page";
import { t } from "../text";
import { editOf } from "../text/finals";
import { lettersOf } from "./letters";
import type { Refusal } from "./model";

/** The library refuses the word; this only says how it looks. */
function whyRefused({ word, after, fault, places }: Refusal): string {
  const text = t().play,
    typed = lettersOf(word),
    letters = lettersOf(after);
  if (play.keyboard === "english" && /[^a-z]/i.test(word)) return text.onlyEnglish;
  if (fault === "loose_jamo") return t().jamo.loose(word);
  if (play.keyboard === "korean" && /\P{Script=Hangul}/u.test(word)) return t().jamo.onlyHangul;
  if (fault === "not_a_word") return t().problems.word(word.slice(0, 40));
  if (typed.length !== letters.length && !play.moves.includes("resize")) return text.wrongLength(letters.length);
  if (fault === "left_out") return text.leftOut(word);
  if (fault === "unknown_word") return play.puzzle?.clued ? text.notTheClue(word) : text.unknown(word);
  if (tiles.showsJamo && play.moves.length === 1 && places) return t().jamo.wrongChanges(word, places);
  const changes = typed.filter((letter, index) => letter !== letters[index]).length;
  return play.moves.join() === "change" ? text.wrongChanges(word, changes) : text.notOneStep(word, after);
}

export function usualRuleOf(moves: readonly Move[]): string {
  const known = { change: t().play.rule, jamo: t().jamo.rule }[moves.join()];
  return known ?? moves.map((kind) => t().moves[kind]).join(" · ");
}

function guidance(): string {
  const text = t().play,
    { moves, game, cluesAhead } = play,
    hint = play.hint.value;
  if (hint && !hint.next && isOfSyllable(hint)) {
    const place = { index: hint.index ?? 0, part: hint.part };
    return t().jamo.hint(place, editOf(place, play.current, hint.letter), hint.letter);
  }
  if (hint) return text.hint(hint);
  if (cluesAhead.length === 1) return text.lastWord;
  if (cluesAhead[0]?.[1]) return text.clue(cluesAhead[0][1]);
  if (game?.words.length) return text.accepted(play.current);
  return play.canBeatPar ? `${usualRuleOf(moves)} ${text.beatable}` : usualRuleOf(moves);
}

export function Message(): JSX.Element {
  const text = t().play,
    { problem, refusal } = play;
  return (
    <div class={problem || refusal ? "message refused" : "message"} role="status">
      {problem ? (
        <p>
          {t().problems[problem.code]("")} <button onClick={() => tab.retry()}>{t().retry}</button>
        </p>
      ) : (
        <p>
          {refusal ? whyRefused(refusal) : guidance()}
          {!!refusal?.later.length && ` ${text.notPlayed(refusal.later.join(", "))}`}
        </p>
      )}
      {!problem && play.isPending && (play.waiting.length > 0 || play.hint.isPending) && (
        <p class="slow">{text.loading}</p>
      )}
    </div>
  );
}
