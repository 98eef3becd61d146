"""The manual against the program: every `console` block is run, and must print what it shows.

Its exit status must be 0, unless the command ends in a comment such as `# exit status 1`.
"""
import os
import re
import subprocess
from pathlib import Path

from program import PROGRAM, ROOT, SAMPLE, ProgramTest

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
SEARCH_PATH = f"{Path(PROGRAM).parent}:{os.environ['PATH']}"


class Manual(ProgramTest):
    def test_examples(self):
        env = {**os.environ, "PATH": SEARCH_PATH}
        examples = 0
        for page in PAGES:
            blocks = "".join(re.findall(r"^```console\n(.*?)^```", page.read_text(), re.M | re.S))
            for command, shown in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", blocks, re.M):
                with self.subTest(page.name, command=command):
                    done = subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=self.folder, env=env,
                                          text=True, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                                          stderr=subprocess.STDOUT)
                    self.assertEqual(done.stdout, shown)
                    stated = re.search(r"# exit status (\d)$", command)
                    self.assertEqual(done.returncode, int(stated[1]) if stated else 0)
                    examples += 1
        self.assertGreater(examples, 30)

    def test_parallel_recipe_on_this_machine(self):
        (recipe,) = re.findall(r"^parallel .*?answers.tsv$", (ROOT / "docs/performance.md").read_text(), re.M | re.S)
        words, pairs = self.write(SAMPLE, "words.txt"), self.write(["hit cog", "dot log", "a b"] * 500, "pairs.txt")
        subprocess.run(["bash", "-c", recipe.replace("one,two", ":").replace("16M", "2k")], cwd=self.folder, check=True,
                       env={"PATH": SEARCH_PATH, "HOME": str(self.folder)}, stdin=subprocess.DEVNULL)
        self.assertEqual((self.folder / "answers.tsv").read_text(), self.out("batch", pairs, "-w", words))

    def test_every_command_and_option_is_described(self):
        manual = (ROOT / "docs/commands.md").read_text() + (ROOT / "docs/word-lists.md").read_text()
        commands = re.findall(r"^  (\w+)  ", self.out("--help"), re.M)
        self.assertEqual(len(commands), 19)
        for command in commands:
            self.assertIn(f"`{command}", manual)
            for option in re.findall(r"^  (?:-\w,|   ) (--[\w-]+)", self.out(command, "--help"), re.M):
                self.assertRegex(manual, option + r"(?![\w-])")

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for target in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")
