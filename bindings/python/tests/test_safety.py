"""Lifetimes, threads and signals. CI also runs this under AddressSanitizer."""
import contextlib
import ctypes
import gc
import os
import random
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import wordladder
from support import SAMPLE, PackageTest, diamonds, pins
from wordladder import Graph

WORDS = random.Random(1).sample(pins(4, "abcdef"), 500)


def memory_in_use():
    """AddressSanitizer counts every byte. Without it, Python's own blocks still show a lost reference."""
    sys._clear_type_cache()  # it keeps names alive, up to some thousands
    gc.collect()
    counter = getattr(ctypes.CDLL(None), "__sanitizer_get_current_allocated_bytes", None)
    return counter() // 16 if counter else sys.getallocatedblocks()


def ask_everything(graph, a, b):
    return [graph.solve(a, b), graph.steps(a, b), graph.count(a, b), next(graph.ladders(a, b), None),
            graph.many([(a, b)] * 70), graph.neighbors(a), graph.distances(a), graph.fill([a, None, b]),
            graph.check([a, b]), graph.hint(a, b, 4), graph.stats(), graph.longest(), graph.words(),
            graph.corrections(a), graph.corrections(a, b), graph.alternatives(a, b),
            graph.generate(steps=2, begin=a, skip=[(a, b)], ends=SAMPLE, seed=1), wordladder.min_steps(a, b, SAMPLE)]


@contextlib.contextmanager
def alarm(handler, seconds=0.05):
    """Rings again and again until the handler raises, but never while it runs."""
    def ring(*arguments):
        signal.setitimer(signal.ITIMER_REAL, 0)
        handler(*arguments)
        signal.setitimer(signal.ITIMER_REAL, seconds, seconds)

    signal.signal(signal.SIGALRM, ring)
    signal.setitimer(signal.ITIMER_REAL, seconds, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


class Lifetimes(PackageTest):
    def test_iterators_outlive_their_graph_and_each_other(self):
        words = diamonds(40)
        graph = Graph(words)
        first, second = (graph.ladders(words[0], words[-1]) for _ in range(2))
        expected = [next(first) for _ in range(5)]
        graph.solve(words[5], words[9])
        graph.__init__(SAMPLE)
        del graph, first, words
        gc.collect()
        self.assertEqual([next(second) for _ in range(5)], expected)

    def test_an_argument_may_call_back_or_change(self):
        graph = Graph(SAMPLE)
        self.assertEqual(graph.many((near, "cog") for word in graph for near in graph.neighbors(word)[:1]),
                         [1, 0, 1, 2, 0, 2])
        self.assertRaises(AttributeError, Graph.__new__(Graph).solve, "hit", "cog")

    def test_nothing_leaks(self):
        listed, damaged = self.write("word,count\nhot,1\nh-t,2\n"), self.write(b"caf\xe9\n", "old.txt")
        failures = [lambda: Graph(["hot", "h1t"]), lambda: Graph({"hot": -1}), lambda: Graph(damaged),
                    lambda: Graph(listed, keys="x"), lambda: Graph(SAMPLE, encoding="x"),
                    lambda: Graph(SAMPLE).ladders("h1t", "cog"), lambda: Graph(SAMPLE).many([("hot", 1)]),
                    lambda: Graph(SAMPLE).generate(steps=1, skip=[("a", "1a")]),
                    lambda: wordladder.min_steps("hit", "cog", ["hot", None])]

        def work(rounds):
            for _ in range(rounds):
                ask_everything(Graph(SAMPLE, common=listed), "hot", "cog")
                Graph(SAMPLE).to_networkx()
                wordladder.stress(lambda begin, target, words: 1)
                for failure in failures:
                    self.assertRaises((ValueError, TypeError), failure)
            return memory_in_use()

        used = [work(40) for _ in range(5)]
        # Caches fill by fits and starts, but a leak grows in every stretch.
        growths = [after - before for before, after in zip(used, used[1:])]
        self.assertLess(min(growths), 20, growths)


class Threads(PackageTest):
    def test_one_graph_serves_many(self):
        graph = Graph(WORDS)
        pairs = list(zip(WORDS[:100], WORDS[100:]))
        with ThreadPoolExecutor(12) as pool:
            together = list(pool.map(lambda pair: ask_everything(graph, *pair), pairs))
        self.assertEqual(together, [ask_everything(graph, *pair) for pair in pairs])

    def test_one_iterator_serves_many(self):
        words = diamonds(10)
        ladders = Graph(words).ladders(words[0], words[-1])
        with ThreadPoolExecutor(4) as pool:
            shares = list(pool.map(lambda _: list(map(tuple, ladders)), range(4)))
        self.assertEqual((sum(map(len, shares)), len(set().union(*shares))), (1024, 1024))

    def test_a_waiting_call_lets_others_run(self):
        os.mkfifo(pipe := self.folder / "pipe")

        def write_slowly():
            with open(pipe, "wb", buffering=0) as file:
                for _ in range(100):
                    file.write(b"hot\n" * 10000)

        writer = threading.Thread(target=write_slowly)
        writer.start()
        self.assertEqual(Graph(pipe).words(), ["hot"])
        writer.join()


class Signals(PackageTest):
    def test_ctrl_c_ends_long_work(self):
        """Left alone, each of these would take minutes, or for ever."""
        graph = Graph(pins(6, "01234567"))
        reader, writer = os.pipe()
        self.addCleanup(os.close, reader)
        self.addCleanup(os.close, writer)
        for call in [graph.longest, lambda: graph.generate(steps=7), lambda: Graph.from_file(f"/dev/fd/{reader}")]:
            with self.assertRaises(KeyboardInterrupt), alarm(signal.default_int_handler):
                call()
            self.assertEqual(graph.steps("000000", "777777"), 6)

    def test_a_handler_may_use_the_graph_that_it_interrupts(self):
        graph, answers = Graph(pins(6, "01234567")), []

        def handler(*_):
            answers.append(graph.count("000000", "000111"))
            if len(answers) == 3:
                raise InterruptedError

        with self.assertRaises(InterruptedError), alarm(handler):
            graph.longest()
        self.assertEqual(answers, [6] * 3)
