// This solution (to 433) relies on LeetCode's includes.
class Solution {
  public:
    int minMutation(const string &startGene, const string &endGene, vector<string> &bank) {
        unordered_set<string> left(bank.begin(), bank.end());
        queue<pair<string, int>> line({{startGene, 0}});
        for (; !line.empty(); line.pop()) {
            const auto [gene, steps] = line.front();
            if (gene == endGene) return steps;
            for (size_t i = 0; i < gene.size(); i++) {
                for (const char base : string("ACGT")) {
                    string other = gene;
                    other[i] = base;
                    if (left.erase(other)) line.emplace(other, steps + 1);
                }
            }
        }
        return -1;
    }
};
