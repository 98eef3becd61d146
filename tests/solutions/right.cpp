#include <map>
#include <string>
#include <vector>
using namespace std;

// Names that a driver or the C library might also use.
map<string, int> words;
vector<string> link;

int solution(const string &begin, const string &target, const vector<string> &list) {
    link.push_back(begin);
    words[begin] = 0;
    for (size_t next = 0; next < link.size(); next++) {
        for (const string &other : list) {
            int differences = 0;
            for (size_t i = 0; i < other.size(); i++)
                differences += link[next][i] != other[i];
            if (differences == 1 && words.emplace(other, words[link[next]] + 1).second) link.push_back(other);
        }
    }
    return words[target];
}

int main() {
    return solution("hit", "hot", {"hot"});
}
