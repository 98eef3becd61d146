/* Tries a to z against a set, with the uthash.h that LeetCode includes. */
typedef struct {
    char text[11];
    int length;
    UT_hash_handle hh;
} entry;

/* NOLINTBEGIN: the judge sets this signature, and the rest is uthash's macros */
int ladderLength(char *beginWord, char *endWord, char **wordList, int wordListSize) {
    entry *const entries = calloc((size_t)wordListSize + 1, sizeof *entries), *left = NULL, *found;
    entry **const queue = malloc(((size_t)wordListSize + 1) * sizeof *queue);
    for (int i = 0; i <= wordListSize; i++) {
        strcpy(entries[i].text, i < wordListSize ? wordList[i] : beginWord);
        if (i < wordListSize) HASH_ADD_STR(left, text, &entries[i]);
    }
    queue[0] = &entries[wordListSize];
    queue[0]->length = 1;
    for (int head = 0, tail = 1; head < tail; head++) {
        if (strcmp(queue[head]->text, endWord) == 0) return queue[head]->length;
        for (int i = 0; beginWord[i]; i++) {
            char other[11];
            strcpy(other, queue[head]->text);
            for (other[i] = 'a'; other[i] <= 'z'; other[i]++) {
                HASH_FIND_STR(left, other, found);
                if (!found) continue;
                HASH_DEL(left, found);
                found->length = queue[head]->length + 1;
                queue[tail++] = found;
            }
        }
    }
    return 0;
}
/* NOLINTEND */
