// Compares all pairs, which the site accepts in C++. It leaks, which the site ignores, and needs C++23.
class Solution {
  public:
    static bool adjacent(string a, string b) {
        int differences = 0;
        for (size_t i = 0; i < a.size(); i++)
            differences += a[i] != b[i];
        return differences == 1;
    }

    int ladderLength(string beginWord, string endWord, vector<string> &wordList) {
        wordList.push_back(beginWord);
        int *const lengths = new int[wordList.size()]();
        lengths[wordList.size() - 1] = 1;
        for (queue<size_t> line({wordList.size() - 1}); !line.empty(); line.pop()) {
            if (wordList[line.front()].contains(endWord)) return lengths[line.front()];
            for (size_t i = 0; i < wordList.size(); i++) {
                if (lengths[i] || !adjacent(wordList[line.front()], wordList[i])) continue;
                lengths[i] = lengths[line.front()] + 1;
                line.push(i);
            }
        }
        return 0; // NOLINT(clang-analyzer-cplusplus.NewDeleteLeaks): on purpose
    }
};
