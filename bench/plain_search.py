"""A plain breadth-first search over buckets: the usual Python answer, and the benchmark's verifier.

usage: plain_search.py FROM TO LIST
"""
import sys
from collections import defaultdict
from typing import Iterable, Optional


def patterns(word: str) -> list[str]:
    return [word[:i] + "_" + word[i + 1:] for i in range(len(word))]


def make_buckets(words: Iterable[str]) -> dict[str, list[str]]:
    buckets = defaultdict(list)
    for word in words:
        for pattern in patterns(word):
            buckets[pattern].append(word)
    return buckets


def distances(buckets: dict[str, list[str]], begin: str, target: Optional[str] = None) -> dict[str, int]:
    """The steps to each word, as far as the target if there is one."""
    steps, queue = {begin: 0}, [begin]
    for word in queue:
        if word == target:
            break
        for pattern in patterns(word):
            for other in buckets.get(pattern, ()):
                if other not in steps:
                    steps[other] = steps[word] + 1
                    queue.append(other)
    return steps


def main(begin: str, target: str, path: str) -> None:
    with open(path, encoding="utf-8") as file:
        words = {word.lower() for word in file.read().split() if len(word) == len(begin) and word.isalpha()}
    print(distances(make_buckets(words), begin, target)[target])


if __name__ == "__main__":
    main(*sys.argv[1:])
