/* Programmers 43163 in plain C, with no library: a breadth-first search that compares words pairwise, which
 * is plenty for 50 of them. Test it with: wordladder stress examples/solution.c */
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

enum { MOST_WORDS = 50 };

int solution(const char *begin, const char *target, const char *words[], size_t words_len);

static bool one_step_apart(const char *a, const char *b) {
    int differences = 0;
    for (size_t i = 0; a[i] != '\0'; i++)
        differences += a[i] != b[i];
    return differences == 1;
}

int solution(const char *begin, const char *target, const char *words[], size_t words_len) {
    /* Each entry carries its own steps, so no loop has to know where a level ends. */
    struct visit {
        const char *word;
        int steps;
    } queue[MOST_WORDS + 1] = {{begin, 0}};
    bool queued[MOST_WORDS] = {false};

    for (size_t head = 0, tail = 1; head < tail; head++) {
        if (strcmp(queue[head].word, target) == 0) return queue[head].steps;
        for (size_t i = 0; i < words_len; i++) {
            if (queued[i] || !one_step_apart(queue[head].word, words[i])) continue;
            queued[i] = true;
            queue[tail++] = (struct visit){words[i], queue[head].steps + 1};
        }
    }
    return 0;
}
