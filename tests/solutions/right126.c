/* Relies on LeetCode's includes. The first word is words[0]. */
enum { MOST = 502, MOST_LADDERS = 50000 };

static char *words[MOST], *rungs[MOST], **ladders[MOST_LADDERS];
static int count, lengths[MOST], sizes[MOST_LADDERS], found;

static bool adjacent(int a, int b) {
    int differences = 0;
    for (int i = 0; words[a][i]; i++)
        differences += words[a][i] != words[b][i];
    return differences == 1;
}

static void walk_back(int word, int size) { /* NOLINT(misc-no-recursion) */
    rungs[lengths[word] - 1] = words[word];
    if (word == 0) {
        ladders[found] = memcpy(malloc(sizeof(char *) * (size_t)size), rungs, sizeof(char *) * (size_t)size);
        sizes[found++] = size;
    }
    for (int other = 0; word > 0 && other < count; other++)
        if (lengths[other] == lengths[word] - 1 && adjacent(word, other)) walk_back(other, size);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the judge sets this signature */
char ***findLadders(char *beginWord, char *endWord, char **wordList, int wordListSize, int *returnSize,
                    int **returnColumnSizes) {
    int queue[MOST] = {0};
    words[0] = beginWord;
    memcpy(words + 1, wordList, sizeof(char *) * (size_t)wordListSize);
    memset(lengths, 0, sizeof lengths);
    count = wordListSize + 1;
    found = 0;
    lengths[0] = 1;
    for (int head = 0, tail = 1; head < tail; head++) {
        if (strcmp(words[queue[head]], endWord) == 0) walk_back(queue[head], lengths[queue[head]]);
        for (int other = 1; other < count; other++) {
            if (lengths[other] || !adjacent(queue[head], other)) continue;
            lengths[other] = lengths[queue[head]] + 1;
            queue[tail++] = other;
        }
    }
    *returnSize = found;
    *returnColumnSizes = sizes;
    return ladders;
}
