"""Measures how often `stress` names the faults of labelled solutions.

    python3 bench/diagnosis.py PROGRAM tests/data/faulty-solutions-second.txt

In the file, each solution follows a line `=== NAME | its faults, the main one first | what it does`.
"""
import json
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple


class Solution(NamedTuple):
    name: str
    faults: list[str]
    source: str


def solutions_in(path: Path) -> list[Solution]:
    parts = re.split(r"^=== (\S+) \| ([^|]*) \|.*\n", path.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]
    names, labels, sources = parts[::3], parts[1::3], parts[2::3]
    return [Solution(name, faults.split(), source) for name, faults, source in zip(names, labels, sources)]


def named_faults(program: str, solution: Solution) -> list[str] | None:
    """None if no case fails."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, solution.name)
        path.write_text(solution.source, encoding="utf-8")
        run = subprocess.run([program, "stress", path, "--json"], capture_output=True, text=True)
    if run.returncode > 1:
        sys.exit(f"{solution.name} cannot be run: {run.stderr}")
    return [each["fault"] for each in json.loads(run.stdout)["diagnoses"]] if run.returncode else None


def main(program: str, corpus: str) -> None:
    solutions = solutions_in(Path(corpus))
    with ThreadPoolExecutor(2) as pool:
        results = list(pool.map(lambda each: named_faults(program, each), solutions))
    passed = rightly = falsely = 0
    for solution, named in zip(solutions, results):
        main_fault, is_false = solution.faults[0], not set(named or []) <= set(solution.faults)
        # A fault that has no name of its own is met rightly by silence.
        is_right = named is not None and not is_false and main_fault in [*named, "other"]
        passed += named is None
        rightly += is_right
        falsely += is_false
        if not is_right:
            print(f"{solution.name}: has {' '.join(solution.faults)}; named {named}")
    print(f"{len(solutions)} solutions: the main fault and nothing false in {rightly}, something false in {falsely}, "
          f"no failing case in {passed}")


if __name__ == "__main__":
    main(*sys.argv[1:])
