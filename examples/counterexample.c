/* Finds a small case on which a C function fails Programmers 43163, through the library alone.
 *
 *     cc counterexample.c $(pkg-config --cflags --libs wordladder) -o counterexample
 */
#include <stdio.h>
#include <string.h>
#include <wordladder_practice.h>

/* The mistake: it always takes the first unused neighbour. */
static int solution(const char *begin, const char *target, const char *const *words, size_t count) {
    bool used[50] = {false};
    int steps = 0;
    for (size_t i = 0; i < count && strcmp(begin, target) != 0; i++) {
        int differences = 0;
        for (size_t j = 0; begin[j]; j++)
            differences += begin[j] != words[i][j];
        if (used[i] || differences != 1) continue;
        used[i] = true;
        begin = words[i];
        steps++;
        i = (size_t)-1;
    }
    return strcmp(begin, target) == 0 ? steps : 0;
}

int main(void) {
    wl_hunt *hunt = NULL;
    const wl_request *request;
    const wl_finding *finding = NULL;

    wl_status status = wl_hunt_new(WL_PROGRAMMERS, 1000, 1, 2, &hunt);
    while (status == WL_OK && (status = wl_hunt_next(hunt, &request)) == WL_OK && request) {
        const wl_case given = request->given;
        char answer[16];
        snprintf(answer, sizeof answer, "%d", solution(given.begin, given.target, given.words, given.count));
        status = wl_hunt_report(hunt, &(wl_run){.ending = WL_RETURNED, .text = answer});
    }
    if (status == WL_OK) status = wl_hunt_finding(hunt, &finding);

    if (status != WL_OK)
        fprintf(stderr, "counterexample: %s\n", wl_status_text(status));
    else if (finding->grade)
        printf("Wrong on %s: expected %s, got %s\n", finding->grade->site_text, finding->grade->expected,
               finding->grade->got);
    else
        printf("Passed %zu cases\n", finding->cases);
    wl_hunt_free(hunt);
    return status == WL_OK ? 0 : 2;
}
