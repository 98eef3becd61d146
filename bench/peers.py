"""Times a graph library on a ready graph. Runs in whichever Python has that library.

usage: peers.py igraph|networkit < JOB

A job is JSON with `words` (a count), `edges`, and `pairs` or else nothing, which asks for the diameter. The reply
is JSON with `seconds` and `answers`. Where a library has several ways to answer, the fastest counts.
"""
import json
import sys
import time
from collections import defaultdict
from typing import Any, Callable

Pairs = list[list[int]]
Method = Callable[[], list[int]]
FEW_PAIRS = 10_000


def igraph_methods(words: int, edges: Pairs, pairs: Pairs) -> list[Method]:
    import igraph
    graph = igraph.Graph(words, edges)

    def each_pair() -> list[int]:
        return [len(graph.get_shortest_paths(a, b)[0]) - 1 for a, b in pairs]

    def each_source() -> list[int]:
        targets = defaultdict(set)
        for a, b in pairs:
            targets[a].add(b)
        found = {a: dict(zip(ends, graph.distances(a, list(ends))[0])) for a, ends in targets.items()}
        return [found[a][b] for a, b in pairs]

    def diameter() -> list[int]:
        longest = 0
        for part in sorted(graph.connected_components(), key=len, reverse=True):
            if len(part) > longest + 1:
                longest = max(longest, graph.induced_subgraph(part).diameter())
        return [longest]

    if not pairs:
        return [diameter]
    return [each_source, each_pair] if len(pairs) <= FEW_PAIRS else [each_source]


def networkit_methods(words: int, edges: Pairs, pairs: Pairs) -> list[Method]:
    import networkit
    graph = networkit.Graph(words)
    for a, b in edges:
        graph.addEdge(a, b)

    def diameter() -> list[int]:
        exact = networkit.distance.DiameterAlgo.EXACT
        return [networkit.distance.Diameter(graph, algo=exact).run().getDiameter()[0]]

    def from_both_ends() -> list[int]:
        searches = (networkit.distance.BidirectionalBFS(graph, a, b, False) for a, b in pairs)
        return [int(search.run().getDistance()) for search in searches]

    def by_landmarks() -> list[int]:
        labels = networkit.distance.PrunedLandmarkLabeling(graph).run()
        return [labels.query(a, b) for a, b in pairs]

    if not pairs:
        return [diameter] * 5
    return [from_both_ends] * 3 if len(pairs) <= FEW_PAIRS else [from_both_ends, by_landmarks]


def timed(method: Method) -> dict[str, Any]:
    start = time.perf_counter()
    answers = method()
    return {"seconds": time.perf_counter() - start, "answers": answers}


def main(library: str) -> None:
    job = json.load(sys.stdin)
    methods = {"igraph": igraph_methods, "networkit": networkit_methods}[library]
    results = map(timed, methods(job["words"], job["edges"], job.get("pairs", [])))
    json.dump(min(results, key=lambda result: float(result["seconds"])), sys.stdout)


if __name__ == "__main__":
    main(sys.argv[1])
