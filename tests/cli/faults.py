"""Faulty solutions: each is a right one with one realistic mistake, as (file, right text, wrong text)."""
from pathlib import Path

from program import SOLUTIONS, ProgramTest

ADJACENT = "sum(x != y for x, y in zip(a, b)) == 1"
PLAIN_C = "../../examples/solution.c"

FAULTS = {
    "a stack for a queue": ("right.py", "popleft", "pop"),
    "counts words, not steps": ("right.py", "(begin, 0)", "(begin, 1)"),
    "no answer if the listed target is out of reach": (
        "right.py", "    return 0", "    if target not in words:\n        return 0"),
    "returns the last level when the queue runs out": (
        "right.py", "    return 0", "    return steps if target in words else 0"),
    "takes the target though it is not listed": ("right.py", "in words:", "in words + [target]:"),
    "compares sets of letters": ("right.py", ADJACENT, "len(set(a) - set(b)) == 1"),
    "assumes three letters": ("right.py", ADJACENT, "sum(x == y for x, y in zip(a, b)) == 2"),
    "follows the first neighbour only": ("right.py", "steps + 1))", "steps + 1))\n                break"),
    "misses the last word": ("right.py", "in words:", "in words[:-1]:"),
    "removes from the list while walking it": ("right.py", "seen.add(other)", "words.remove(other)"),
    "misses the tenth letter": ("right.py", "zip(a, b)", "zip(a[:9], b)"),
    "takes 50 steps for infinity": ("right.py", "return steps", "return steps if steps < 50 else 0"),
    "stops before z": ("right127.py", "string.ascii_lowercase", "map(chr, range(97, 122))"),
    "never tries the first letter": ("right127.py", "range(len(word))", "range(1, len(word))"),
    "rereads the queue's size within a level": (
        "Right.java", "int left = queue.size(); left > 0; left--", "int i = 0; i < queue.size(); i++"),
    "keeps the steps in a byte": ("right127.c", "lengths[other] = length + 1", "lengths[other] = (length + 1) % 256"),
    "has room for 1,000 words": ("right127.c", "other < wordListSize", "other < wordListSize && other < 1000"),
    "keeps 50 flags in 32 bits": (PLAIN_C, "queued[i] = true", "queued[i] = queued[i % 32] = true"),
    "answers 0 where the judge wants -1": ("right433.js", "return -1", "return 0"),
    "falls off the end of the function": ("right.js", " ?? 0", ""),
    "allows two changes in a step": ("right.py", ADJACENT, "sum(x != y for x, y in zip(a, b)) <= 2"),
    "ignores the order of the letters": ("right.py", ADJACENT,
                                         "sum(x != y for x, y in zip(sorted(a), sorted(b))) <= 1"),
    "counts a listed first word as a step": ("right.py", "(begin, 0)", "(begin, int(begin in words))"),
    "a stack for a queue of genes": ("right433.js", "queue.dequeue()", "queue.items.pop()"),
    "never tries T": ("right433.cpp", '"ACGT"', '"ACG"'),
    "takes the gene though it is not in the bank": ("right433.js", "new Set(bank)", "new Set([...bank, endGene])"),
    "keeps its marks between calls": ("right127.c", "memset(lengths, 0, sizeof lengths);", ""),
    "keeps its ladders between calls": ("Right126.java", "final List<List", "static List<List"),
    "keeps its set between calls": ("right127.js", "const left = new Set(wordList),",
                                    "const left = globalThis.left ??= new Set(wordList),"),
    "gives one ladder only": ("right126.py", "return ladders_to(endWord)", "return ladders_to(endWord)[:1]"),
    "marks words within a level": ("right126.py", "found.add(other)", "found.add(other); left.remove(other)"),
    "gives ladders backwards": ("right126.js", "[...ladder, word]", "[word, ...ladder]"),
    "expands a word once for each parent": ("right126.py", "level = found",
                                            "level = [w for w in found for _ in parents[w]]"),
}

# These are not wrong answers. Each also has its verdict, and a part of the guess at its cause.
OTHER_FAULTS = {
    "has no room for the first word": ("right127.cpp", "new int[wordList.size()]", "new int[wordList.size() - 1]",
                                       "crash", "out of bounds"),
    "never marks a word": ("right.py", "seen.add(other)", "pass", "timeout", "endless loop"),
    "compares all pairs in Python": (
        "right127.py", "for i, letter in product(range(len(word)), string.ascii_lowercase):\n"
        "                other = word[:i] + letter + word[i + 1:]\n                if other in left:",
        "for other in list(left):\n                if sum(a != b for a, b in zip(word, other)) == 1:",
        "timeout", "compared with all"),
    "looks words up in a list": ("right127.py", "set(wordList)", "list(wordList)", "timeout", "in a set"),
    "marks words when they leave the queue": (
        "right127.js", "if (left.delete(other)) queue", "left.delete(word); if (left.has(other)) queue",
        "timeout", "when it joins the queue"),
    "walks into dead ends": (
        "right126.py", "return ladders_to(endWord)",
        "return [each for word in list(parents) for each in ladders_to(word) if word == endWord]", "timeout",
        "dead ends"),
}


class FaultTest(ProgramTest):
    def faulty(self, name):
        file, right, wrong, *_ = {**FAULTS, **OTHER_FAULTS}[name]
        source = (SOLUTIONS / file).read_text()
        self.assertEqual(source.count(right), 1, name)
        return self.write(source.replace(right, wrong), Path(file).name)
