import type { Place } from "../engine/moves";
import type { englishJamo } from "./jamo.en";

const MOST_NAMED = 3;
const VERBS = { change: "바꾸세요", add: "넣으세요", remove: "빼세요", changeOrRemove: "바꾸거나 빼세요" };

/** Every name ends in a consonant, so the same particles follow each. */
function nameOf({ index, part }: Place): string {
  const which = ["첫", "둘째", "셋째"][index] ?? `${index + 1}번째`;
  return `${which} 글자의 ${{ initial: "첫 자음", vowel: "모음", final: "받침" }[part]}`;
}

export const koreanJamo: typeof englishJamo = {
  homeTitle: "한 번에 자모 하나씩",
  rule: "첫 자음, 모음, 받침 중 하나만 바꿔 다음 단어를 만드세요.",
  sheetRule: "한 칸마다 첫 자음, 모음, 받침 중 하나만 바꾸세요. 모든 칸은 단어여야 합니다.",
  hint: (place, edit, letter) => `${nameOf(place)}을 ${VERBS[edit]}.${letter ? ` 새 글자는 “${letter}”입니다.` : ""}`,
  wrongChanges(word, places) {
    if (places.length === 0) return `“${word}”: 바뀐 자모가 없습니다. 하나를 바꾸세요.`;
    const listed = places.map(nameOf).join(places.length === 2 ? "과 " : ", "),
      named = places.length > MOST_NAMED ? `자모 ${places.length}개가` : `${listed}이 모두`;
    return `“${word}”: ${named} 바뀌었습니다. 하나만 바꾸세요.`;
  },
  loose: (word) => `“${word}”: 글자가 되지 못한 자모가 있습니다. ‘ㅅㅏ’가 아니라 ‘사’처럼 완성된 글자로 쓰세요.`,
  onlyHangul: "한글만 쓸 수 있습니다.",
  typing: "평소처럼 한글로 입력하거나 화면의 자판을 누르세요. 영문 상태로 쳐도 두벌식 한글로 들어갑니다.",
  help: {
    rule: "맨 위 단어를 맨 아래 단어로 바꾸세요. 한 번에 첫 자음, 모음, 받침 중 하나만 바꾸고, 거치는 칸도 모두 명사여야 합니다. 받침을 넣거나 빼는 것도 한 번이고, ㄲ, ㅘ, ㄺ은 자모 하나로 칩니다.",
    example: "예: 물에서 밤까지",
    marks:
      "글자 아래에 첫 자음, 모음, 받침이 나옵니다. 테두리는 방금 바꾼 자모이고, 초록색은 목표 단어와 같은 자모입니다.",
  },
};
