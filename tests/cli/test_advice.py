"""What the program offers for a mistyped word, and for a pair without a ladder."""
import os
import threading

from program import LIST, SAMPLE, ProgramTest


class Advice(ProgramTest):
    def notes(self, *arguments, status=1, **options):
        return self.call(*arguments, status=status, **options).stderr

    def test_a_typo_at_either_end(self):
        for typed, meant in [("whiet", "white"), ("whte", "white"), ("chaair", "chair"), ("stonr", "stone")]:
            for ends in [("black", typed), (typed, "black")]:
                self.assertIn(f"'{typed}' is not in the list; near it: {meant}",
                              self.notes("solve", *ends, status=(0, 1)))
        self.assertRegex(self.notes("solve", "draem", "blak"), "(?s)near it: black.*near it: dream")

    def test_an_unlisted_first_word_still_solves(self):
        for request in ["solve colf warm", "solve colf warm --json", "solve colf warm --all", "hint colf warm",
                        "solve colf warm --exactly 4", "fill colf ____ ____ ____ warm --all", "explain colf warm"]:
            done = self.call(*request.split())
            self.assertEqual(done.stderr.count("'colf' is not in the list; near it: cold"), 1, request)
            self.assertNotIn("near it", done.stdout)
        self.assertIn("near it: cold", self.notes("play", "colf", "warm", stdin="/quit\n"))

    def test_nothing_is_said_without_cause(self):
        self.assertEqual(self.notes("solve", "cold", "warm", status=0), "")
        self.assertEqual(self.notes("solve", "hit", "cog", *LIST, status=0), "")
        self.assertEqual(self.notes("solve", "hit", "cog", "-w", self.write(SAMPLE), status=0), "")
        self.assertEqual(self.notes("solve", "cold", "wxrm", "--any-target", status=0), "")
        self.assertEqual(self.notes("solve", "black", "ocean", "--json"), "")
        self.assertNotIn("not in the list", self.notes("solve", "cold", "black"))

    def test_the_first_word_of_a_longer_list(self):
        words = [f"{number:03}" for number in range(51)]
        self.assertIn("'100' is not in the list", self.notes("solve", "100", "050", "-w", self.write(words), status=0))
        self.assertEqual(self.notes("solve", "100", "050", "--list", ",".join(words), status=0), "")

    def test_rungs(self):
        for rungs, meant in [("____ ____ wamr", "warm"), ("cold ____ waarm", "warm"), ("colf ____ warm", "cold")]:
            self.assertIn(f"near it: {meant}", self.notes("fill", *rungs.split()))
        self.assertNotIn("near it", self.notes("fill", "c__d", "___"))

    def test_a_file_is_read_again_for_other_lengths_without_its_notes(self):
        path = self.write('{"words": ["cold", "cord", "chord"], "size": ["big"]}')
        notes = self.notes("solve", "cold", "chrd", "-w", path)
        self.assertIn("near it: cord, chord", notes)
        self.assertEqual(notes.count("--key"), 1)
        self.assertIn("near it: cord\n", self.notes("solve", "cold", "chrd", "-w", path, "--avoid", "chord"))

    def test_a_pipe_is_read_once(self):
        words = "\n".join([*SAMPLE, "cogs"])
        self.assertIn("near it: cog\n", self.notes("solve", "hot", "cgo", "-w", "-", stdin=words))
        pipe = self.folder / "pipe"
        os.mkfifo(pipe)
        threading.Thread(target=pipe.write_text, args=[words], daemon=True).start()
        self.assertIn("near it: cog\n", self.notes("solve", "hot", "cgo", "-w", pipe))

    def test_a_pair_without_a_ladder(self):
        # With other moves and a lone word, solve builds only a part of the graph.
        for command, *ends, moves in [("solve", "black", "ocean", "change"), ("hint", "black", "ocean", "change"),
                                      ("solve", "cold", "syrup", "change,resize")]:
            _, offered = self.notes(command, *ends, "--moves", moves).split("similar pairs that have a ladder: ")
            for pair in offered.strip().split(", "):
                self.call("solve", *pair.split(" to "), "--moves", moves)

    def test_a_missing_word_in_a_list_that_lost_many_lines(self):
        path = self.write(["cat", "cot", "dot", "bat", "hat", "mat", "rat", "sat", "dog *", "gray / grey"])
        for request in ["solve cat dog", "solve cat dog --json", "hint cat dog", "neighbors dog", "stats",
                        "fill cat ___ ___ dog", "explain cat dog"]:
            self.assertIn("--split takes", self.notes(*request.split(), "-w", path, status=(0, 1)), request)
        self.assertNotIn("--split", self.notes("solve", "cat", "dot", "-w", path, status=0))
        self.assertEqual(self.ask("solve", "cat", "dog", "-w", path, "--split")["steps"], 3)
