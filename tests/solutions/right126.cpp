// Searches from the target, and then walks forwards.
class Solution {
    unordered_map<string, int> depths;
    vector<vector<string>> ladders;

    static bool adjacent(const string &a, const string &b) {
        return inner_product(a.begin(), a.end(), b.begin(), 0, plus<>(), not_equal_to<>()) == 1;
    }

    void walk(vector<string> &ladder) { // NOLINT(misc-no-recursion)
        const int depth = depths[ladder.back()];
        if (depth == 0) ladders.push_back(ladder);
        for (const auto &[other, its_depth] : depths) {
            if (its_depth != depth - 1 || !adjacent(ladder.back(), other)) continue;
            ladder.push_back(other);
            walk(ladder);
            ladder.pop_back();
        }
    }

  public:
    vector<vector<string>> findLadders(const string &beginWord, const string &endWord,
                                       vector<string> &wordList) {
        if (count(wordList.begin(), wordList.end(), endWord) == 0) return {};
        wordList.push_back(beginWord);
        depths[endWord] = 0;
        for (queue<string> line({endWord}); !line.empty(); line.pop())
            for (const string &other : wordList)
                if (adjacent(line.front(), other) && depths.emplace(other, depths[line.front()] + 1).second)
                    line.push(other);
        vector<string> ladder{beginWord};
        if (depths.count(beginWord)) walk(ladder);
        return ladders;
    }
};
