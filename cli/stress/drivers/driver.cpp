// Runs solution.cpp on one case. A new process for each keeps its globals fresh. Our own code comes first,
// and has prefixed names, so that the solution's names and macros cannot clash with it.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

#ifndef WL_TESTS_solution
// What LeetCode supplies, less the headers that take seconds to compile and that a search has no use for.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <deque>
#include <forward_list>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
using namespace std;
#endif

using wl_word = std::string;
using wl_words = std::vector<std::string>;
using wl_answer = long long;

static wl_answer wl_call(wl_word &wl_begin, wl_word &wl_target, wl_words &wl_list);

static wl_word wl_read_word(std::FILE *requests) {
    char word[16];
    if (std::fscanf(requests, "%15s", word) != 1) std::abort();
    return word;
}

int main() {
    std::FILE *const requests = fdopen(3, "r"), *const replies = fdopen(4, "w");
    if (!requests || !replies) std::abort();
    wl_words words(std::stoul(wl_read_word(requests)));
    wl_word begin = wl_read_word(requests), target = wl_read_word(requests);
    for (wl_word &word : words)
        word = wl_read_word(requests);
    std::fprintf(replies, "=%lld\n", wl_call(begin, target, words));
    std::fflush(replies);
    std::_Exit(0);
}

#define main wl_own_main
#include "solution.cpp"

static wl_answer wl_call(wl_word &wl_begin, wl_word &wl_target, wl_words &wl_list) {
#if defined(WL_TESTS_ladderLength)
    return (new Solution())->ladderLength(wl_begin, wl_target, wl_list);
#elif defined(WL_TESTS_minMutation)
    return (new Solution())->minMutation(wl_begin, wl_target, wl_list);
#else
    return solution(wl_begin, wl_target, wl_list);
#endif
}
