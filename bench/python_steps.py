"""Times one `steps` call of the Python package beside NetworkX's. Prints the words, and the seconds of each.

usage: python_steps.py [LIST]   (its five-letter words; the built-in list's by default)
"""
import random
import sys
import time
from functools import partial
from typing import Callable, Optional

import networkx
import wordladder

PAIRS = 3000


def timed(steps: Callable[[str, str], Optional[int]], pairs: list[list[str]]) -> tuple[float, list[Optional[int]]]:
    start = time.process_time()
    answers = [steps(first, last) for first, last in pairs]
    return (time.process_time() - start) / len(pairs), answers


def main() -> None:
    ours = wordladder.Graph.from_file(sys.argv[1]) if sys.argv[1:] else wordladder.Graph()
    theirs, rng = ours.to_networkx(length=5), random.Random(1)
    components: list[set[str]] = list(networkx.connected_components(theirs))
    components.sort(key=len)
    largest = sorted(components[-1])
    pairs = [rng.sample(largest, 2) for _ in range(PAIRS)]
    own = min(timed(ours.steps, pairs) for _ in range(3))
    other = min(timed(partial(networkx.shortest_path_length, theirs), pairs) for _ in range(3))
    if own[1] != other[1]:
        sys.exit("the answers differ")
    print(len(theirs), own[0], other[0])


if __name__ == "__main__":
    main()
