"""Runs solution.py on each case, in a forked process so that its globals are fresh."""
import ast
import builtins
import gc
import importlib
import numbers
import os
import signal
import sys
import traceback
from types import CodeType, ModuleType
from typing import Any, Optional

SOURCE = "solution.py"
LEETCODE_MODULES = ("string re datetime collections heapq bisect copy math random statistics itertools "
                    "functools operator io sys json builtins typing").split()


def supply_leetcode_names() -> None:
    """LeetCode imports each module's names, and then the modules. As built-ins they cost a case nothing."""
    names: dict[str, Any] = {}
    for module in LEETCODE_MODULES:
        exec(f"from {module} import *", names)
    exec("import " + ", ".join(LEETCODE_MODULES), names)
    vars(builtins).update({name: value for name, value in names.items() if not hasattr(builtins, name)})


def preload_imports(tree: ast.AST) -> None:
    """Imports once, here, what each case would otherwise import again."""
    for node in ast.walk(tree):
        modules = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom) and node.module:
            modules = [node.module]
        for module in modules:
            try:
                importlib.import_module(module)
            except Exception:
                pass  # the solution meets the same error, and it is reported there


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
    return repr(value)[:200].replace("\n", " ")


def run_case(code: CodeType, name: str, fields: list[str]) -> str:
    try:
        module = sys.modules["solution"] = ModuleType("solution")
        module.__file__ = SOURCE
        exec(code, vars(module))
        function = find_function(vars(module), name)
        return "=" + describe(function(fields[1], fields[2], fields[3:])) if function else "missing"
    except BaseException as error:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__]
        lines = traceback.format_list(frames[-10:]) + traceback.format_exception_only(type(error), error)
        os.write(2, "".join(lines).encode(errors="replace"))
        return "crash"


def end_like(status: int) -> None:
    """The case's process died without a reply, so this one does too, in the same way."""
    if os.WIFSIGNALED(status):
        if os.WTERMSIG(status) != signal.SIGKILL:
            signal.signal(os.WTERMSIG(status), signal.SIG_DFL)
        os.kill(os.getpid(), os.WTERMSIG(status))
    sys.exit(os.WEXITSTATUS(status))


def main(name: str) -> None:
    replied = 77  # an exit status that a solution is unlikely to use
    try:
        with open(SOURCE, encoding="utf-8") as file:
            tree = ast.parse(file.read(), SOURCE)
        code = compile(tree, SOURCE, "exec")
    except SyntaxError as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)).rstrip())
    preload_imports(tree)
    if name != "solution":
        supply_leetcode_names()
        sys.setrecursionlimit(100_000)  # LeetCode raises it too; Programmers does not
    gc.freeze()  # or each case would copy our memory by collecting it
    os.write(4, b"ready\n")
    for line in os.fdopen(3):
        if os.fork() == 0:
            os.write(4, run_case(code, name, line.split()).encode(errors="replace") + b"\n")
            os._exit(replied)
        status = os.wait()[1]
        if not os.WIFEXITED(status) or os.WEXITSTATUS(status) != replied:
            end_like(status)


if __name__ == "__main__":
    main(sys.argv[1])
