"""The table that the packages also run; see tests/conformance."""
import json
import re

from program import ROOT, ProgramTest

TABLE = json.loads((ROOT / "tests/conformance/table.json").read_text(encoding="utf-8"))
REPEATED = ("key", "via")


class Conformance(ProgramTest):
    def flags(self, options):
        for name, value in options.items():
            if isinstance(value, dict):
                value = self.write(value["file"].encode(value.get("as", "utf-8")), name)
            if isinstance(value, list) and name not in REPEATED:
                value = ",".join(value)
            for each in value if isinstance(value, list) else [value]:
                yield f"--{name}" if each is True else f"--{name}={each}"

    def request(self, row):
        options = {**row.get("list", {}), **row.get("with", {})}
        if row["ask"] == "best":
            options["best"] = options.pop("number")
        if row["ask"] == "count":
            options["count"] = True
        command = {"best": "solve", "count": "solve", "draw": "play"}.get(row["ask"], row["ask"])
        return [command, *row.get("words", []), *self.flags(options)]

    def advice(self, row, ends, lead):
        notes = self.call("solve", *ends, *self.flags(row.get("list", {})), status=(0, 1)).stderr
        found = re.search(f"{lead}: (.*)", notes)
        return found[1].replace(" to ", " ").split(", ") if found else []

    def answer(self, row):
        if row["ask"] == "corrections":
            return self.advice(row, reversed(row["words"]), "near it")
        if row["ask"] == "alternatives":
            return self.advice(row, row["words"], "have a ladder")
        if row["ask"] == "words":
            return self.out(*self.request(row)).split()
        rows = self.rows(*self.request(row), stdin="/quit\n", status=(0, 1))
        if row["ask"] == "count":
            return rows[0]["count"]
        if row["ask"] == "draw":
            return f"{rows[0]['from']} {rows[0]['to']}"
        ladders = [" ".join(each["ladder"]) or None for each in rows]
        return ladders[0] if row["ask"] == "solve" else ladders

    def test_the_table(self):
        for row in TABLE:
            with self.subTest(row["name"]):
                if "refused" in row:
                    self.refuses(*self.request(row), naming=re.sub(r"\{(.+?)\}", r"--\1", row["refused"]))
                else:
                    self.assertEqual(self.answer(row), row["gives"])
