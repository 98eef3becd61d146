/* Reads cases for driver.c and driver.cpp, and so is both C and C++. It is compiled apart from them, so that
 * the names of the system's headers cannot clash with a solution's. */
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { REQUESTS = 3, REPLIES = 4, LEAST_WORD_SIZE = 16 };

/* Runs the solution, and prints its answer as JSON. */
void wl_call(char *begin, char *target, char **words, int count, FILE *replies);

static char *copy_next_word(char **rest) {
    const size_t length = strcspn(*rest, " \n");
    char *const word = (char *)calloc(length < LEAST_WORD_SIZE ? (size_t)LEAST_WORD_SIZE : length + 1, 1);
    if (!word) abort();
    memcpy(word, *rest, length);
    *rest += length + 1;
    return word;
}

static uintptr_t stack_top, stack_size;

/* Tells an overflow of the stack from another bad access, which then happens again without this handler. */
static void on_fault(int number, siginfo_t *fault, void *context) {
    static const char reply[] = "recursion\n";
    const uintptr_t depth = stack_top - (uintptr_t)fault->si_addr;
    (void)number, (void)context;
    if (depth > stack_size / 2 && depth < 2 * stack_size) _exit(write(REPLIES, reply, sizeof reply - 1) < 0);
}

/* AddressSanitizer has a handler of its own. */
static void watch_stack(void) {
    static char own_stack[1 << 16];
    static struct sigaction action;
    static stack_t stack;
    struct rlimit limit;
    if (sigaction(SIGSEGV, NULL, &action) != 0 || action.sa_handler != SIG_DFL ||
        getrlimit(RLIMIT_STACK, &limit) != 0)
        return;
    stack_top = (uintptr_t)__builtin_frame_address(0);
    stack_size = limit.rlim_cur;
    stack.ss_sp = own_stack;
    stack.ss_size = sizeof own_stack;
    action.sa_sigaction = on_fault;
    action.sa_flags = (int)(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND);
    sigaltstack(&stack, NULL);
    sigaction(SIGSEGV, &action, NULL);
}

/* A solution may keep pointers to a case, or free it, so we never do. */
int main(void) {
    FILE *const requests = fdopen(REQUESTS, "r"), *const replies = fdopen(REPLIES, "w");
    const char *const shows_prints = getenv("WORDLADDER_PRINTS");
    if (!requests || !replies) abort();
    if (shows_prints && *shows_prints) setvbuf(stdout, NULL, _IONBF, 0);
    watch_stack();
    char *line = NULL, *rest;
    for (size_t capacity = 0; getline(&line, &capacity, requests) > 0; fflush(replies)) {
        const int count = (int)strtol(line, &rest, 10);
        char **const words = (char **)calloc((size_t)count + 1, sizeof *words);
        if (count < 0 || !words) abort();
        rest++;
        char *const begin = copy_next_word(&rest), *const target = copy_next_word(&rest);
        for (int i = 0; i < count; i++)
            words[i] = copy_next_word(&rest);
        wl_call(begin, target, words, count, replies);
    }
    _Exit(0);
}
