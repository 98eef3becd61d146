// @header
#include <chrono>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <memory>
#include <sstream>
#include <string>
#include <vector>
#ifdef _WIN32
#include <io.h>
#include <process.h>
extern "C" __declspec(dllimport) void __stdcall Sleep(unsigned long);
#else
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#endif
// @if leetcode
// LeetCode supplies every standard header. Only gcc's library has one for them all.
#ifdef __GLIBCXX__
#include <bits/stdc++.h>
#endif
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <fstream>
#include <functional>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
using namespace std;
// @end

// The checker comes first, so that the solution's macros cannot reach it.
namespace wordladder {
using wl_words = std::vector<std::string>;
using wl_number = long long;
wl_number wl_call(const wl_words &wl_case);

struct Outcome {
    char code;
    wl_number answer;
    char error[120];
};

struct Check {
    wl_number expected = 0;
    int baseline = 0, earlier = 0;
    wl_words words; // after the two ends
    std::string shown;
    Outcome outcome = {'-', 0, ""};

    bool is(const char *codes) const {
        return std::strchr(codes, outcome.code) != nullptr;
    }
    // A wrong answer teaches more than a time-out.
    std::size_t rank() const {
        return words.size() + (is("TM") ? 100 : 0);
    }
};

const char *const cases[] = {"@CASES@"};
const std::size_t count = sizeof cases / sizeof *cases, large = 14;
Check *checks, *volatile running;
volatile wl_number deadline;
bool renews = true;
int to_parent = -1, real_output = 1, real_errors = 2;

wl_number now() {
    using namespace std::chrono;
    return duration_cast<milliseconds>(steady_clock::now().time_since_epoch()).count();
}

#ifdef _WIN32
int dup(int from) {
    return _dup(from);
}
int dup2(int from, int to) {
    return _dup2(from, to);
}
int pipe(int *ends) {
    return _pipe(ends, 256, 0x8000); // _O_BINARY
}
int write(int to, const void *data, std::size_t size) {
    return _write(to, data, unsigned(size));
}
#endif

// From here to conclude(), nothing allocates, since a signal may have interrupted malloc.
struct Text {
    char data[2400] = "";
    Text &operator<<(const char *more) {
        const std::size_t size = std::strlen(data);
        std::snprintf(data + size, sizeof data - size, "%s", more);
        return *this;
    }
    Text &operator<<(wl_number number) {
        char digits[24];
        std::snprintf(digits, sizeof digits, "%lld", number);
        return *this << digits;
    }
};

void write_result_line(Text &out) {
    Text line;
    line << "wordladder"
         << "@LINE_START@" << (renews ? "0:" : "1:");
    wl_number last = 0;
    for (const Check *check = checks; check < checks + count; check++) {
        const char code[] = {check->outcome.code, 0};
        const wl_number answer = check->outcome.answer;
        if (!check->is("W"))
            line << code;
        else if (answer >= 0 && answer <= 9)
            line << answer;
        else if (answer == last)
            line << "=";
        else if (std::strlen(line.data) < 250)
            line << "(" << (last = answer) << ")";
        else
            line << "-";
    }
    line << ":";
    unsigned sum = 0;
    for (const char *at = line.data; *at; at++)
        sum = sum * 31 + unsigned(*at);
    char digits[9];
    std::snprintf(digits, sizeof digits, "%08x", sum);
    out << line.data << digits << "\n";
}

const char *opening_for(const Check &check) {
    if (check.is("U")) return "@UNSURE@";
    if (check.is("T") && check.words.size() > large) return "@SLOW@";
    if (check.earlier > 0) return "@LEFT_OVER@";
    return "@FAILS@";
}

void report() {
    const Check *shown = nullptr;
    wl_number tried = 0;
    for (const Check *check = checks; check < checks + count; check++) {
        tried += !check->is("-");
        if (!check->is("-.") && (!shown || check->rank() < shown->rank())) shown = check;
    }
    Text out;
    out << "@TRIED@ " << tried << "/" << wl_number(count) << "\n"
        << (shown ? opening_for(*shown) : "@PASSED@") << "\n";
    if (shown) {
        out << shown->shown.c_str() << "\n@EXPECTED@ " << shown->expected << "\n@YOURS@ ";
        (*shown->outcome.error ? out << shown->outcome.error : out << shown->outcome.answer) << "\n";
    }
    out << (renews ? "" : "@LIMITED@\n") << "@IGNORE@@NEXT@\n";
    write_result_line(out);
    if (write(real_output, out.data, std::strlen(out.data)) < 0) std::_Exit(1);
}

void record(Outcome outcome) {
    // Globals that earlier cases left behind may be all that is wrong.
    const bool is_unsure = !renews && std::strcmp("@HAS_GLOBALS@", "yes") == 0 && running > checks;
    if (is_unsure && outcome.code != '.') outcome.code = 'U';
    running->outcome = outcome;
    running = nullptr;
}

// Ends the process in which a case ran. Without a child for each case, that ends the check too.
[[noreturn]] void conclude(Outcome outcome) {
    if (to_parent >= 0) std::_Exit(write(to_parent, &outcome, sizeof outcome) < 0);
    record(outcome);
    report();
    std::_Exit(0);
}

void on_exit_call() {
    if (running) conclude({'E', 0, "exit()"});
}

void watch_clock() {
    if (running && now() > deadline) conclude({'T', 0, "@STOPPED@"});
}

Outcome run_here();

#ifdef _WIN32
void on_crash(int) {
    if (running) conclude({'E', 0, "@CRASHED@"});
}

void watch(bool is_on) {
    static const auto watchdog = _beginthread(
        [](void *) {
            for (;; Sleep(20))
                watch_clock();
        },
        0, nullptr);
    (void)watchdog;
    for (const int number : {SIGSEGV, SIGABRT, SIGFPE, SIGILL})
        std::signal(number, is_on ? on_crash : SIG_DFL);
}

// Windows has no fork, so the program starts again, and its arguments name the case.
bool run_in_child() {
    int ends[2];
    if (pipe(ends) != 0) return false;
    Text job;
    job << "wl_case " << wl_number(running - checks) << " " << ends[1] << " " << deadline - now();
    const int status = int(_spawnlp(_P_WAIT, __argv[0], job.data, nullptr));
    _close(ends[1]);
    Outcome outcome = {'E', 0, "@CRASHED@"};
    if (unsigned(status) == 0xC00000FD) outcome = {'S', 0, "@OVERFLOW@"};
    if (status != -1 && _read(ends[0], &outcome, sizeof outcome) >= 0) record(outcome);
    _close(ends[0]);
    return status != -1;
}

void run_if_child() {
    if (__argc != 4 || std::strcmp(__argv[0], "wl_case") != 0) return;
    running = checks + std::atoi(__argv[1]);
    to_parent = std::atoi(__argv[2]);
    deadline = now() + std::atoi(__argv[3]);
    conclude(run_here());
}
#else
std::uintptr_t stack_top;
long memory_before;

long peak_mib() {
    rusage usage = {};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    usage.ru_maxrss >>= 10;
#endif
    return usage.ru_maxrss >> 10;
}

void on_signal(int number, siginfo_t *fault, void * /*context*/) {
    if (!running) return;
    if (number == SIGALRM) {
        if (peak_mib() - memory_before > 512) conclude({'M', 0, "@NO_MEMORY@"});
        return watch_clock();
    }
    const std::uintptr_t depth = stack_top - std::uintptr_t(fault->si_addr);
    if (number == SIGSEGV && depth > 100000 && depth < 1U << 30) conclude({'S', 0, "@OVERFLOW@"});
    conclude({'E', 0, "@CRASHED@"});
}

void watch(bool is_on) {
    static char own_stack[1 << 17];
    stack_t stack = {};
    stack.ss_sp = own_stack;
    stack.ss_size = sizeof own_stack;
    sigaltstack(&stack, nullptr);
    stack_top = std::uintptr_t(__builtin_frame_address(0));
    memory_before = peak_mib();
    const int tick = is_on ? 20000 : 0;
    const itimerval ticks = {{0, tick}, {0, tick}};
    if (!is_on) setitimer(ITIMER_REAL, &ticks, nullptr);
    struct sigaction action = {};
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    sigfillset(&action.sa_mask);
    for (const int number : {SIGALRM, SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP}) {
        sigaction(number, &action, nullptr);
        if (!is_on) std::signal(number, SIG_DFL);
    }
    setitimer(ITIMER_REAL, &ticks, nullptr);
}

bool run_in_child() {
    int ends[2];
    if (pipe(ends) != 0) return false;
    const pid_t child = fork();
    if (child == 0) {
        to_parent = ends[1];
        conclude(run_here());
    }
    close(ends[1]);
    // A sanitizer ends the child without a word.
    Outcome outcome = {'E', 0, "@CRASHED@"};
    if (child > 0 && read(ends[0], &outcome, sizeof outcome) >= 0) record(outcome);
    if (child > 0) waitpid(child, nullptr, 0);
    close(ends[0]);
    return child > 0;
}
#endif

Outcome run_here() {
    Outcome outcome = {'E', 0, "@CRASHED@"};
    watch(true);
    try {
        wl_number answer = 0;
        for (const Check *check = running - running->earlier; check <= running; check++)
            answer = wl_call(check->words);
        outcome = {answer == running->expected ? '.' : 'W', answer, ""};
    } catch (const std::bad_alloc &) {
        outcome = {'M', 0, "@NO_MEMORY@"};
    } catch (const std::exception &thrown) {
        std::snprintf(outcome.error, sizeof outcome.error, "%s", thrown.what());
    } catch (...) {
    }
    watch(false);
    return outcome;
}

void read_case(const char *text, Check &check) {
    std::istringstream fields(text);
    fields >> check.expected >> check.baseline >> check.earlier;
    for (std::string word; fields >> word; check.words.push_back(word)) {
        const std::size_t place = check.words.size();
        check.shown += (place == 0 ? "\"" : place == 2 ? ", [\"" : ", \"") + word + "\"";
    }
    check.shown += check.words.size() > 2 ? "]" : ", []";
}

void run_all() {
    const wl_number end = now() + 5500;
    int stuck = 0;
    for (Check *check = checks; check < checks + count && stuck < 4; check++) {
        deadline = now() + (stuck == 0 ? 2000 : 400);
        if (deadline > end || (check->baseline >= 0 && checks[check->baseline].is("-TM"))) continue;
        running = check;
        renews = renews && run_in_child();
        if (!renews) record(run_here());
        if (check->is("U")) return;
        stuck += check->is("TM");
    }
    running = nullptr;
}

int run_once() {
    static Check all[count];
    if (checks) return 0;
    checks = all;
    for (std::size_t i = 0; i < count; i++)
        read_case(cases[i], checks[i]);
    // What the solution prints goes to a descriptor that takes no writing.
    int ends[2];
    std::cout.flush();
    std::fflush(stdout);
    if (pipe(ends) == 0) {
        real_output = dup(1);
        real_errors = dup(2);
        dup2(ends[0], 1);
        dup2(ends[0], 2);
    }
    std::atexit(on_exit_call);
#ifdef _WIN32
    run_if_child();
#endif
    run_all();
    std::cout.flush();
    std::cout.clear();
    std::fflush(stdout);
    dup2(real_output, 1);
    dup2(real_errors, 2);
    report();
    return 0;
}
} // namespace wordladder

// @if main
int main() {
    return wordladder::run_once();
}
// @end
// @if site
int solution(const std::string &, const std::string &, const wordladder::wl_words &) {
    return wordladder::run_once();
}

struct Solution {
    int ladderLength(const std::string &, const std::string &, const wordladder::wl_words &) {
        return wordladder::run_once();
    }
    int minMutation(const std::string &, const std::string &, const wordladder::wl_words &) {
        return wordladder::run_once();
    }
};
// @end

// In a namespace, the solution's globals may have the names of the system's, such as read or alarm. Its
// headers must come before that.
// @imports
namespace wl_student {}
using namespace wl_student;
namespace wl_student {
// @solution
} // namespace wl_student

wordladder::wl_number wordladder::wl_call(const wl_words &wl_case) {
    auto wl_begin = wl_case[0], wl_target = wl_case[1];
    wl_words wl_list(wl_case.cbegin() + 2, wl_case.cend());
    // @call
    return wl_begin == wl_target && wl_list.empty() ? 0 : 1;
}
