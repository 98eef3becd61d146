#include "practice/selfcheck/sentences.h"

/* All but the first three stand in string literals of three languages, so they have no quotes, \ or $. */
static const struct {
    const char *name, *english, *korean;
} sentences[] = {
    {"HEADER",
     "// DO NOT SUBMIT THIS FILE. It is your solution, wrapped by wordladder so that it tests itself when it "
     "is run.\n// It is for practice, and not for contests or hiring tests. Put your own code back "
     "afterwards.\n",
     "// 이 파일은 제출하지 마세요. 실행하면 스스로 검사하도록 wordladder가 내 풀이를 감싼 코드입니다.\n// "
     "연습용이며, 대회나 채용 시험에서는 쓰면 안 됩니다. 검사가 끝나면 원래 코드로 되돌리세요.\n"},
    {"BEGINS", "// ======== Your code. Do not mend it here: mend your own, and wrap that again. ========\n",
     "// ======== 내 코드. 여기서 고치지 말고, 원래 코드를 고친 뒤 다시 검사하세요. ========\n"},
    {"ENDS", "// ======== The end of your code ========\n", "// ======== 내 코드 끝 ========\n"},
    {"TRIED", "Cases tried:", "실행한 케이스 수:"},
    {"PASSED", "All passed. They are few, and have at most 50 words, so that is no proof.",
     "모두 통과했습니다. 케이스가 적고 단어도 50개 이하라서 정답이라는 보장은 아닙니다."},
    {"FAILS", "Your solution fails on this case:", "다음 케이스에서 틀립니다."},
    {"LEFT_OVER", "It fails on this case after others have run. Is every global reset in each call?",
     "다른 케이스를 먼저 실행하면 다음 케이스에서 틀립니다. 호출할 때마다 전역 변수를 초기화하나요?"},
    {"SLOW", "No answer was wrong, but it is too slow on this case. The site's own may be easier.",
     "틀린 답은 없지만 다음 케이스에서 너무 느립니다. 사이트의 케이스는 더 쉬울 수 있습니다."},
    {"UNSURE",
     "This case failed, perhaps only because globals could not be renewed here. Try it by itself, on your "
     "own code:",
     "다음 케이스에서 틀렸지만, 여기서 전역 변수를 초기화할 수 없었던 탓일 수 있습니다. 원래 코드로 이 "
     "케이스만 실행해 보세요."},
    {"EXPECTED", "Expected:", "기댓값:"},
    {"YOURS", "Yours:", "내 결과:"},
    {"LINE", "line", "줄"},
    {"STOPPED", "it does not finish", "끝나지 않음"},
    {"CRASHED", "a crash", "런타임 에러"},
    {"OVERFLOW", "the stack overflowed", "스택 오버플로"},
    {"NO_MEMORY", "memory ran out", "메모리 초과"},
    {"NOT_RUN", "The solution could not be called:", "풀이를 호출하지 못했습니다:"},
    {"LIMITED", "Cases could not be kept apart here, so the check was limited.",
     "여기서는 케이스를 따로 실행할 수 없어서 검사가 제한되었습니다."},
    {"IGNORE", "Ignore the site's own verdict on this run. ",
     "이번 실행에 대한 사이트의 판정은 무시하세요. "},
    {"NEXT", "For the full report, paste the next line back into wordladder.",
     "아래 줄을 wordladder에 붙여 넣으면 자세한 결과를 볼 수 있습니다."},
};

const char *sentence_named(span name, bool in_korean) {
    for (size_t i = 0; i < COUNT_OF(sentences); i++)
        if (span_equal(name, span_of(sentences[i].name)))
            return in_korean ? sentences[i].korean : sentences[i].english;
    return NULL;
}
