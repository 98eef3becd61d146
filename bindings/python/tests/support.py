"""What the package's tests share."""
import itertools
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
SAMPLE = "hot dot dog lot log cog".split()


def pins(length, digits="0123456789"):
    return ["".join(pin) for pin in itertools.product(digits, repeat=length)]


def diamonds(count):
    """Words with 2 ** count shortest ladders from the first to the last."""
    letters = [chr(0x4E00 + i) for i in range(count + 1)]
    words = [letters[0] * 4]
    for turn, letter in enumerate(letters[1:]):
        last, first, second = words[-1], turn % 2 * 2, turn % 2 * 2 + 1
        one, other = (last[:place] + letter + last[place + 1:] for place in (first, second))
        words += [one, other, last[:first] + letter * 2 + last[second + 1:]]
    return words


class PackageTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, content, name="list.txt"):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path
