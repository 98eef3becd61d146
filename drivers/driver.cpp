// Calls solution.cpp for the harness. Our names are prefixed, so that the solution's cannot clash with them.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

#ifndef WL_TESTS_solution
// LeetCode supplies every standard header. Only the GNU library has a header for that.
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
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
#endif
using namespace std;
#endif

using wl_word = std::string;
using wl_words = std::vector<std::string>;

void wl_call(char *wl_first, char *wl_last, char **wl_given, int wl_count, std::FILE *wl_replies);

#ifdef WL_TESTS_findLadders
static void wl_reply(std::FILE *replies, const std::vector<wl_words> &ladders) {
    std::fputs("=[", replies);
    for (std::size_t i = 0; i < ladders.size(); i++) {
        std::fputs(i > 0 ? ",[" : "[", replies);
        for (std::size_t j = 0; j < ladders[i].size(); j++)
            std::fprintf(replies, "%s\"%s\"", j > 0 ? "," : "", ladders[i][j].c_str());
        std::fputs("]", replies);
    }
    std::fputs("]\n", replies);
}
#else
static void wl_reply(std::FILE *replies, long long answer) {
    std::fprintf(replies, "=%lld\n", answer);
}
#endif

#define main wl_own_main
#include "solution.cpp"

void wl_call(char *wl_first, char *wl_last, char **wl_given, int wl_count, std::FILE *wl_replies) {
    wl_word wl_begin = wl_first, wl_target = wl_last;
    wl_words wl_list(wl_given, wl_given + wl_count);
    try {
#if defined(WL_TESTS_findLadders)
        wl_reply(wl_replies, std::make_unique<Solution>()->findLadders(wl_begin, wl_target, wl_list));
#elif defined(WL_TESTS_ladderLength)
        wl_reply(wl_replies, std::make_unique<Solution>()->ladderLength(wl_begin, wl_target, wl_list));
#elif defined(WL_TESTS_minMutation)
        wl_reply(wl_replies, std::make_unique<Solution>()->minMutation(wl_begin, wl_target, wl_list));
#else
        wl_reply(wl_replies, solution(wl_begin, wl_target, wl_list));
#endif
    } catch (const std::bad_alloc &) {
        std::fputs("std::bad_alloc\n", stderr);
        std::fputs("memory\n", wl_replies);
    }
}
