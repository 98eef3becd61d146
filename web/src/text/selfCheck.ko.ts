import type { englishSelfCheck } from "./selfCheck.en";

export const koreanSelfCheck: typeof englishSelfCheck = {
  lead: "이 언어는 브라우저에서 실행할 수 없습니다. 대신 내 코드가 실행되는 곳에서 스스로 검사하게 합니다.",
  place: "어디서 실행하나요?",
  places: { site: "채점 사이트", ide: "내 IDE" },
  copyStep: "내 코드에 검사기를 붙인 코드를 복사하세요.",
  copy: "검사용 코드 복사",
  runStep: {
    site: "사이트 편집기의 코드를 전부 지우고 붙여 넣은 뒤 「코드 실행」(Run)을 누르세요. 제출은 하지 마세요.",
    ide: "빈 프로젝트에 Main.java, main.cpp 또는 Main.kt로 넣고 실행하세요. 온라인 컴파일러도 됩니다. javac에는 -encoding UTF-8을 붙이세요.",
  },
  editorIsSaved:
    "프로그래머스는 실행할 때 편집기의 내용을 저장합니다. 원래 코드는 여기에 보관되니, 끝나면 다시 붙여 넣으세요.",
  copyOriginal: "원래 코드 복사",
  copyEarlier: "마지막으로 검사한 코드 복사",
  mendHere: "코드는 검사용 코드가 아니라 이 페이지의 입력란에서 고치세요.",
  toSteps: "세 단계로 검사하기",
  pasteStep: "출력된 내용을 전부 붙여 넣으세요.",
  originalIsKept: "마지막으로 검사한 원래 코드가 보관되어 있습니다.",
  restore: "원래 코드로 되돌리기",
  passed: (cases) =>
    `케이스 ${cases}개를 맞혔습니다. 적은 수이고 단어도 50개 이하입니다. LeetCode의 케이스에는 단어가 수천 개 있습니다. 검사용 코드를 고쳤다면 입력란의 코드도 똑같이 고치세요.`,
  limited: "실행한 곳에서 케이스를 따로 실행할 수 없어서 검사가 제한되었습니다. IDE에서는 전부 검사할 수도 있습니다.",
  unsure: "확실히 판정하지 못했습니다",
  unconfirmed: (answer) =>
    `다음 케이스에서 틀렸지만, 전역 변수를 초기화할 수 없었던 탓일 수 있습니다. 원래 코드로 이 케이스만 실행해 보세요. 기댓값은 ${answer}입니다.`,
  otherCode: "다른 코드의 결과입니다",
  checkAgain: "지금 코드의 판정을 보려면 세 단계를 다시 해 보세요.",
  caveat:
    "연습용입니다. 대회나 채용 시험에서는 쓰지 마세요. 모의 채점기에서 시험했고, 실제 사이트에서는 실행해 보지 않았습니다.",
};
