# LeetCode supplies the names that this does not import.
class Solution:
    def findLadders(self, beginWord, endWord, wordList):
        left, level, parents = set(wordList) - {beginWord}, {beginWord}, defaultdict(list)
        while level and endWord not in level:
            found = set()
            for word, i, letter in product(level, range(len(beginWord)), string.ascii_lowercase):
                other = word[:i] + letter + word[i + 1:]
                if other in left:
                    parents[other].append(word)
                    found.add(other)
            level = found
            left -= found

        def ladders_to(word):
            if word == beginWord:
                return [[word]]
            return [ladder + [word] for parent in parents[word] for ladder in ladders_to(parent)]

        return ladders_to(endWord)
