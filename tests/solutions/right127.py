# LeetCode supplies the names that this does not import.
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        left, queue = set(wordList), deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            for i, letter in product(range(len(word)), string.ascii_lowercase):
                other = word[:i] + letter + word[i + 1:]
                if other in left:
                    left.remove(other)
                    queue.append((other, length + 1))
        return 0
