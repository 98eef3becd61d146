"""What the judges' sites do with a solution in Python. The program, the web app and the package share it."""
import builtins
import json
import numbers
import re
import sys
import traceback
from types import CodeType, ModuleType
from typing import Any, Collection, Optional

SOURCE = "solution.py"
LEETCODE_MODULES = ("string re datetime collections heapq bisect copy math random statistics itertools "
                    "functools operator io sys json builtins typing").split()

# Deeper than any search of 5,000 words, and shallow enough that endless recursion ends in good time.
MAX_DEPTH = 20_000
set_recursion_limit = sys.setrecursionlimit

# Errors that show a need for what the sites have and we may not.
LACKS = {
    "Python 2": r"call to '(print|exec)'|name '(xrange|raw_input|unichr|unicode|basestring|long|cmp|izip|imap)'"
                r"|attribute '(iter(items|keys|values)|has_key|maxint|lowercase|letters|izip|imap)'"
                r"|module named '(Queue|sets)'",
    "a newer Python": r"(name|attribute) '(pairwise|batched|cache)'",
    "the module {}": r"No module named ('[^']+')|name ('Sorted(?:List|Set|Dict)')",
}


def supplied_names(site: str) -> dict[str, Any]:
    """LeetCode imports each module's names, and then the modules. As built-ins they cost a case nothing."""
    if site != "leetcode":
        return {}
    names: dict[str, Any] = {}
    for module in LEETCODE_MODULES:
        exec(f"from {module} import *", names)
    exec("import " + ", ".join(LEETCODE_MODULES), names)
    return {name: value for name, value in names.items() if not hasattr(builtins, name)}


def supply_names(site: str) -> None:
    vars(builtins).update(supplied_names(site))


def recursion_limit(site: str, usual: int = 1000) -> int:
    """LeetCode raises it; Programmers does not."""
    return MAX_DEPTH if site == "leetcode" else usual


def limit_recursion(site: str) -> None:
    vars(sys)["setrecursionlimit"] = lambda depth: set_recursion_limit(min(depth, MAX_DEPTH))
    set_recursion_limit(recursion_limit(site))


def find_function(scope: dict[str, Any], name: str) -> Optional[Any]:
    """A method of Solution, else a function, else a method of any other class in the file."""
    if callable(scope.get(name)) and not hasattr(scope.get("Solution"), name):
        return scope[name]
    for owner in [scope.get("Solution"), *scope.values()]:
        if isinstance(owner, type) and hasattr(owner, name):
            return getattr(owner(), name)
    return None


def describe(value: object) -> str:
    if isinstance(value, numbers.Integral) and not isinstance(value, bool):
        return str(int(value))
    try:
        if isinstance(value, Collection) and not isinstance(value, (str, dict)):
            return json.dumps(value, default=list, ensure_ascii=False)
    except (TypeError, ValueError):
        pass
    return repr(value)[:200].replace("\n", " ")


def what_we_lack(error: BaseException) -> Optional[str]:
    if not isinstance(error, (NameError, AttributeError, ImportError, SyntaxError)):
        return None
    for name, pattern in LACKS.items():
        if found := re.search(pattern, str(error)):
            return "lacks " + name.format(found[found.lastindex or 0])
    return None


def describe_error(error: BaseException, caller: str = __file__) -> tuple[str, str]:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__, -10) if frame.filename != caller]
    lines = traceback.format_list(frames) + traceback.format_exception_only(type(error), error)
    kinds: dict[type, str] = {RecursionError: "recursion", MemoryError: "memory"}
    kind = kinds.get(type(error), "crash")
    return what_we_lack(error) or kind, "".join(lines)


class Solution:
    """One copy of the module, whose globals last from case to case."""

    def __init__(self, code: CodeType, name: str) -> None:
        self.code, self.name = code, name
        self.module: Optional[ModuleType] = None

    def run(self, begin: str, target: str, words: list[str]) -> tuple[str, str]:
        """Gives the reply that README.md describes, and the text of any error."""
        try:
            if self.module is None:
                self.module = sys.modules["solution"] = ModuleType("solution")
                self.module.__file__ = SOURCE
                exec(self.code, vars(self.module))
            function = find_function(vars(self.module), self.name)
            return "=" + describe(function(begin, target, words)) if function else "missing", ""
        except BaseException as error:
            if isinstance(error, MemoryError):
                traceback.clear_frames(error.__traceback__)  # or there is no memory to report it with
            return describe_error(error)
