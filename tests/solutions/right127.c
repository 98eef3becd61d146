/* Relies on LeetCode's includes. */
static int queue[5001], lengths[5001];

/* NOLINTNEXTLINE(readability-non-const-parameter): the judge sets this signature */
int ladderLength(char *beginWord, char *endWord, char **wordList, int wordListSize) {
    memset(lengths, 0, sizeof lengths); /* statics last from case to case */
    for (int head = -1, tail = 0; head < tail; head++) {
        const char *word = head < 0 ? beginWord : wordList[queue[head]];
        const int length = head < 0 ? 1 : lengths[queue[head]];
        if (strcmp(word, endWord) == 0) return length;
        for (int other = 0; other < wordListSize; other++) {
            int differences = 0;
            for (int i = 0; word[i]; i++)
                differences += word[i] != wordList[other][i];
            if (differences != 1 || lengths[other]) continue;
            lengths[other] = length + 1;
            queue[tail++] = other;
        }
    }
    return 0;
}
