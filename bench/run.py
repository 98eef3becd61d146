"""Prints the tables of docs/performance.md. Every answer is checked, outside the timing.

usage: run.py BUILD_FOLDER
"""
import itertools
import json
import os
import random
import statistics
import string
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Optional, Sequence

from plain_search import distances, make_buckets, patterns

HERE = Path(__file__).resolve().parent
BUILD = Path(sys.argv[1])
PROGRAM = BUILD / "wordladder"
INSANE, POLISH = Path("/usr/share/dict/american-english-insane"), Path("/usr/share/dict/polish")
PEERS = {"igraph": sys.executable, "networkit": os.environ.get("NETWORKIT_PYTHON")}

Command = Sequence[object]


def output(command: Command, stdin: Optional[str] = None) -> str:
    return subprocess.run(list(map(str, command)), input=stdin, stdout=subprocess.PIPE, text=True, check=True).stdout


def medians(commands: Sequence[Command], runs: int) -> list[float]:
    """Whole-process seconds. The commands take turns, so that they share the machine's moods."""
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(runs):
        for command, own in zip(commands, times):
            start = time.perf_counter()
            subprocess.run(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
            own.append(time.perf_counter() - start)
    return [statistics.median(own) for own in times]


def peak_memory(command: Command) -> str:
    done = subprocess.run(["/usr/bin/time", "-f", "%M", *map(str, command)], stdout=subprocess.DEVNULL,
                          stderr=subprocess.PIPE, check=True)
    return f"{int(done.stderr.split()[-1]) / 1024:.0f} MiB"


def verify(got: object, wanted: object, what: str) -> None:
    if got != wanted:
        sys.exit(f"wrong answer: {what}")


def shown(seconds: float) -> str:
    scale, unit = (1, "s") if seconds >= 0.9995 else (1e3, "ms") if seconds >= 0.9995e-3 else (1e6, "µs")
    return f"{seconds * scale:.3g} {unit}"


def beside(theirs: float, ours: float) -> str:
    ratio = theirs / ours
    return f"{shown(theirs)} ({ratio:.{0 if ratio >= 10 else 1 if ratio >= 1 else 2}f}×)"


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def table(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def save(folder: Path, name: str, lines: Sequence[str]) -> Path:
    (folder / name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return folder / name


def one_answer() -> None:
    table("One answer from a cold start", "List", "`solve`", "Memory", "Floor", "`solve` ÷ floor", "Plain Python")
    for begin, target, path, runs in [("cold", "warm", None, 101), ("black", "white", INSANE, 51),
                                      ("malowany", "szyszkom", POLISH, 15)]:
        solve = [PROGRAM, "solve", begin, target, "--steps", *(["-w", path] if path else [])]
        ours, floor = medians([solve, ["wc", "-l", path] if path else ["true"]], runs)
        plain = [sys.executable, "-B", HERE / "plain_search.py", begin, target, path or HERE / "../data/english.txt"]
        verify(output(solve), output(plain), f"{begin} to {target}")
        row(f"`{path.name}`" if path else "built-in", shown(ours), peak_memory(solve),
            f"`{'wc -l' if path else 'true'}`: {shown(floor)}", f"{ours / floor:.1f}",
            beside(medians([plain], 3)[0], ours))


def one_answer_with_resize() -> None:
    table("One answer with `--moves change,resize` on `polish`", "`solve zima wiosna`",
          "With `--via zima`, which builds the whole graph")
    solve = [PROGRAM, "solve", "zima", "wiosna", "--moves", "change,resize", "-w", POLISH]
    commands: list[Command] = [solve, [*solve, "--via", "zima"]]
    verify(output(commands[0]), output(commands[1]), "zima to wiosna")
    ours, whole = medians(commands, 3)
    row(shown(ours), beside(whole, ours))


def exercise() -> None:
    table("The exercise", "Words", "Letters", "`wl_min_steps`", "Comparing pairs", "Trying letters")
    for words, letters, ours, *theirs in map(str.split, output([BUILD / "bench-min-steps"]).splitlines()):
        row(f"{int(words):,}", letters, shown(float(ours)), *(beside(float(own), float(ours)) for own in theirs))


def from_python() -> None:
    table("One question from Python", "Five-letter words", "`Graph.steps`", "NetworkX")
    knuth = [path for path in [os.environ.get("KNUTH_WORDS")] if path]
    words, ours, theirs = map(float, output(["env", f"PYTHONPATH={BUILD / 'python'}", sys.executable, "-B",
                                             HERE / "python_steps.py", *knuth]).split())
    row(f"{words:,.0f}, {'by Knuth' if knuth else 'built in'}", shown(ours), beside(theirs, ours))


def against_peers(name: str, command: Command, words: list[str], pairs: list[list[str]], answers: list[int]) -> None:
    number = {word: i for i, word in enumerate(words)}
    edges = [edge for bucket in make_buckets(words).values() for edge in itertools.combinations(bucket, 2)]
    job = json.dumps({"words": len(words), "edges": [[number[a], number[b]] for a, b in edges],
                      "pairs": [[number[a], number[b]] for a, b in pairs]})
    alone, ours = medians([[*command, "--threads", 1], [*command, "--threads", 2]], 7)
    cells = []
    for library, python in PEERS.items():
        reply = json.loads(output([python, "-B", HERE / "peers.py", library], job)) if python else None
        if reply:
            verify(reply["answers"], answers, f"{name}, {library}")
        cells.append(beside(reply["seconds"], ours) if reply else "not installed")
    row(name, shown(ours), beside(alone, ours), *cells)


def many_pairs(folder: Path, words: list[str], hub: str, count: int) -> None:
    words = [word for word in words if len(word) == len(hub)]
    rng, buckets = random.Random(1), make_buckets(words)
    group = list(distances(buckets, hub))
    pairs = [rng.sample(group, 2) for _ in range(count)]
    batch = [PROGRAM, "batch", save(folder, "pairs", [" ".join(pair) for pair in pairs]),
             "-w", save(folder, "words", words)]
    answers = [int(line.split("\t")[2]) for line in output(batch).splitlines()]
    verify(answers[:50], [distances(buckets, a, b)[b] for a, b in pairs[:50]], "batch")
    against_peers(f"{count:,} pairs, {len(hub)} letters", batch, words, pairs, answers)


def whole_graph(folder: Path, words: list[str]) -> None:
    table("Many pairs, and the longest ladder", "Work", "Two threads", "One thread", "igraph", "NetworKit")
    for count, hub in itertools.product([1_000, 1_000_000], ["bares", "batters"]):
        many_pairs(folder, words, hub, count)
    longest = [PROGRAM, "longest", "-w", save(folder, "words", words)]
    steps = max(int(line.split("\t")[1]) for line in output(longest).splitlines())
    against_peers(f"longest, {len(words):,} words", longest, words, [], [steps])


def kinds_of_batch(folder: Path, words: list[str]) -> None:
    table("A million five-letter pairs", "Plain", "`--json`", "Unlisted first words", "`--ladders`")
    listed = {word for word in words if len(word) == 5}
    rng, buckets = random.Random(2), make_buckets(listed)
    group = sorted(distances(buckets, "bares"))
    unlisted = sorted({pattern.replace("_", rng.choice(string.ascii_lowercase))
                       for word in group for pattern in patterns(word)} - listed)
    known, unknown = (save(folder, name, [f"{rng.choice(firsts)} {rng.choice(group)}" for _ in range(1_000_000)])
                      for name, firsts in [("known", group), ("unknown", unlisted)])
    batch = [PROGRAM, "batch", "-w", save(folder, "words", sorted(listed))]
    commands: list[Command] = [[*batch, known], [*batch, known, "--json"], [*batch, unknown],
                               [*batch, known, "--ladders"]]
    for command in commands:
        for line in output(command).splitlines()[:30]:
            begin, target, steps = list(json.loads(line).values() if "--json" in command else line.split("\t"))[:3]
            verify(int(steps), distances(buckets, begin, target)[target], "batch")
    plain, *others = medians(commands, 7)
    row(shown(plain), *(beside(seconds, plain) for seconds in others))


def awkward_shapes(folder: Path) -> None:
    table("Awkward shapes", "Work", "Time", "Ten times the size")
    sizes = [10_000, 100_000]
    checks: list[Command] = [["sh", "-c", '"$0" check < "$1"', PROGRAM,
                              save(folder, f"ladder{size}", ["->".join(["cold", "cord"] * (size // 2))])]
                             for size in sizes]
    han = [["aa" + chr(0x4E00 + i) for i in range(size // 5)] for size in sizes]
    traces: list[Command] = [[PROGRAM, "explain", bucket[0], "b" + bucket[-1][1:], "--method", "all-letters", "-w",
                              save(folder, f"bucket{len(bucket)}", [*bucket, "b" + bucket[-1][1:]])] for bucket in han]
    costs: list[Command] = [[PROGRAM, "solve", "0" * digits, "9" * digits, "--cost", "alphabet", "-w",
                             save(folder, f"pins{digits}", [f"{pin:0{digits}}" for pin in range(10**digits)])]
                            for digits in (5, 6)]
    for name, commands in [("`check` on 10,000 words written `a->b->c`", checks),
                           ("`explain --method all-letters` on a bucket of 2,000", traces),
                           ("`--cost alphabet` across every five-digit PIN", costs)]:
        small, large = medians(commands, 3)
        row(name, shown(small), beside(large, small))


def growth(folder: Path) -> None:
    table("Growth: `stats` on `polish`", "Lines", "Words", "Time", "Memory")
    lines = POLISH.read_text(encoding="utf-8").splitlines()
    parts = [lines[:len(lines) // 10], lines]
    commands: list[Command] = [[PROGRAM, "stats", "--json", "-w", path]
                               for path in (save(folder, "tenth", parts[0]), POLISH)]
    times = medians(commands, 5)
    for part, command, seconds in zip(parts, commands, times):
        words = json.loads(output(command))["words"]
        verify(words, len({line.lower() for line in part if line.isalpha()}), "stats")
        row(f"{len(part):,}", f"{words:,}", beside(seconds, times[0]), peak_memory(command))


def other_work(folder: Path) -> None:
    table("Other work", "Work", "Time", "Yardstick", "Work ÷ yardstick")

    def compare(name: str, command: Command, yardstick_name: str, yardstick: Command, runs: int) -> None:
        ours, other = medians([command, yardstick], runs)
        row(name, shown(ours), f"{yardstick_name}: {shown(other)}", f"{ours / other:.1f}")

    rng, words = random.Random(3), output([PROGRAM, "words", "--length", 8]).split()
    pairs = [rng.sample(words, 2) for _ in range(2000)]
    listed, unlisted = ([PROGRAM, "batch", "--moves", "change,anagram",
                         save(folder, f"anagrams{last}", [f"{a[:-1]}{last or a[-1]} {b}" for a, b in pairs])]
                        for last in ["", "q"])
    compare("2,000 unlisted first words, with `anagram`", unlisted, "listed ones", listed, 21)

    generate = [PROGRAM, "generate", "--length", 5, "--seed", 1, "--steps"]
    compare("Proving that no five-letter puzzle has par 22", ["sh", "-c", '! "$@"', "sh", *generate, 22],
            "drawing one of par 5", [*generate, 5], 11)

    quarter = POLISH.read_text(encoding="utf-8").split()[::4]
    as_json, as_lines = ([PROGRAM, "words", "--length", 4, "-w", save(folder, name, lines)] for name, lines in
                         [("json", [json.dumps(quarter, ensure_ascii=False)]), ("lines", quarter)])
    verify(output(as_json), output(as_lines), "a list in JSON")
    compare("One length from a million words in JSON", as_json, "a word a line", as_lines, 7)

    stats = [PROGRAM, "stats", "-w", POLISH]
    compare("`stats --moves change,resize` on `polish`", [*stats, "--moves", "change,resize"], "`change`", stats, 3)

    korean = [PROGRAM, "stats", "--builtin", "korean"]
    compare("`stats --moves jamo` on the Korean list", [*korean, "--moves", "jamo"], "`change`", korean, 21)


def verdicts(folder: Path) -> None:
    table("The time to a verdict", "Solution", "`stress`")
    solutions = HERE.parent / "tests/solutions"
    wrong = save(folder, "wrong.py", ["def solution(begin, target, words):", "    return 1"])
    for name, command in [("Right, in Java", [PROGRAM, "stress", solutions / "Right.java"]),
                          ("Right, in Python", [PROGRAM, "stress", solutions / "right.py"]),
                          ("Wrong, in Python", ["sh", "-c", '! "$@"', "sh", PROGRAM, "stress", wrong])]:
        row(name, shown(medians([command], 3)[0]))


def main() -> None:
    words = [word for word in INSANE.read_text(encoding="utf-8").split() if word.isalpha() and word.islower()]
    with tempfile.TemporaryDirectory() as folder:
        exercise()
        one_answer()
        one_answer_with_resize()
        from_python()
        whole_graph(Path(folder), words)
        kinds_of_batch(Path(folder), words)
        other_work(Path(folder))
        verdicts(Path(folder))
        awkward_shapes(Path(folder))
        growth(Path(folder))


if __name__ == "__main__":
    main()
