"""The table that the program and npm also run; see tests/conformance."""
import json
import re

from support import ROOT, PackageTest
from wordladder import Graph

TABLE = json.loads((ROOT / "tests/conformance/table.json").read_text(encoding="utf-8"))
KEYWORDS = {"list": "words", "key": "keys", "avoid": "exclude", "from": "begin", "to": "target"}


def keyword(name):
    return KEYWORDS.get(name, name.replace("-", "_"))


def label(found):
    return "Graph.from_file()" if found[1] == "words" else keyword(found[1])


class Conformance(PackageTest):
    def keywords(self, options):
        return {keyword(name): self.write(value["file"].encode(value.get("as", "utf-8")), name)
                if isinstance(value, dict) else value for name, value in options.items()}

    def answer(self, row):
        graph = Graph(**self.keywords(row.get("list", {})))
        got = getattr(graph, row["ask"])(*row.get("words", []), **self.keywords(row.get("with", {})))
        return {
            "solve": lambda: got and " ".join(got),
            "best": lambda: [" ".join(ladder) for ladder in got],
            "count": lambda: str(got),
            "words": lambda: got,
            "corrections": lambda: got,
            "alternatives": lambda: [" ".join(pair) for pair in got],
            "generate": lambda: [" ".join(puzzle.ladder) for puzzle in got],
        }[row["ask"]]()

    def test_the_table(self):
        for row in (row for row in TABLE if row["ask"] != "draw"):
            with self.subTest(row["name"]):
                if "refused" in row:
                    with self.assertRaises((TypeError, ValueError)) as raised:
                        self.answer(row)
                    self.assertIn(re.sub(r"\{(.+?)\}", label, row["refused"]), str(raised.exception))
                else:
                    self.assertEqual(self.answer(row), row["gives"])
