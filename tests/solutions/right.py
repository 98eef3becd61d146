from collections import deque

seen = set()  # a global, which is right only if each case starts afresh


def adjacent(a, b):
    return sum(x != y for x, y in zip(a, b)) == 1


def solution(begin, target, words):
    print("what a solution prints is ignored")
    queue = deque([(begin, 0)])
    while queue:
        word, steps = queue.popleft()
        if word == target:
            return steps
        for other in words:
            if other not in seen and adjacent(word, other):
                seen.add(other)
                queue.append((other, steps + 1))
    return 0


if __name__ == "__main__":
    print(solution(*input().split()))
