"""Faulty solutions: each is a right one with one realistic mistake, as (file, right text, wrong text)."""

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
}
