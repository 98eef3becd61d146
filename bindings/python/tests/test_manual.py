"""The examples of the manual's page and of the docstrings."""
import contextlib
import doctest
import os

import wordladder
from support import ROOT, PackageTest


class Manual(PackageTest):
    def test_page(self):
        page = (ROOT / "docs/python.md").read_text().replace("```", "")
        with contextlib.ExitStack() as undo:
            undo.callback(os.chdir, os.getcwd())
            os.chdir(self.folder)
            result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(page, {}, "python.md", None, 0))
        self.assertEqual(result.failed, 0)
        self.assertGreater(result.attempted, 15)

    def test_docstrings(self):
        self.assertEqual(tuple(doctest.testmod(wordladder)), (0, 3))
        methods = [getattr(wordladder.Graph, name) for name in vars(wordladder.Graph) if not name.startswith("_")]
        for public in [*methods, *(getattr(wordladder, name) for name in wordladder.__all__)]:
            self.assertTrue(public.__doc__, public)
