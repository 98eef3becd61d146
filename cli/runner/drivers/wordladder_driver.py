"""Runs solution.py on cases, in a forked process so that a reset gives it new globals."""
import ast
import builtins
import contextlib
import gc
import importlib
import io
import json
import numbers
import os
import re
import resource
import signal
import sys
import traceback
from types import CodeType, ModuleType
from typing import Any, Collection, Optional, TextIO

SOURCE = "solution.py"
LEETCODE_MODULES = ("string re datetime collections heapq bisect copy math random statistics itertools "
                    "functools operator io sys json builtins typing").split()
RESET = 77  # an exit status that a solution is unlikely to use

# Deeper than any search of 5,000 words, and shallow enough that endless recursion ends in good time.
MAX_DEPTH = 20_000
STACK_BYTES = 120 << 20

# Errors that show a need for what the sites have and we may not.
LACKS = {
    "Python 2": r"call to '(print|exec)'|name '(xrange|raw_input|unichr|unicode|basestring|long|cmp|izip|imap)'"
                r"|attribute '(iter(items|keys|values)|has_key|maxint|lowercase|letters|izip|imap)'"
                r"|module named '(Queue|sets)'",
    "a newer Python": r"(name|attribute) '(pairwise|batched|cache)'",
    "the module {}": r"No module named ('[^']+')|name ('Sorted(?:List|Set|Dict)')",
}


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


def describe_error(error: BaseException) -> str:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__, -10) if frame.filename != __file__]
    lines = traceback.format_list(frames) + traceback.format_exception_only(type(error), error)
    os.write(2, "".join(lines).encode(errors="replace"))
    kinds: dict[type, str] = {RecursionError: "recursion", MemoryError: "memory"}
    kind = kinds.get(type(error), "crash")
    return what_we_lack(error) or kind


def reply(text: str) -> None:
    os.write(4, text.encode(errors="replace") + b"\n")


def serve(code: CodeType, name: str, requests: TextIO) -> None:
    """Runs cases on one copy of the module, until a reset."""
    module = None
    reply("ready")
    while (fields := requests.readline().split()) and fields != ["reset"]:
        try:
            if module is None:
                module = sys.modules["solution"] = ModuleType("solution")
                module.__file__ = SOURCE
                exec(code, vars(module))
            function = find_function(vars(module), name)
            answer = "=" + describe(function(fields[1], fields[2], fields[3:])) if function else "missing"
        except BaseException as error:
            if isinstance(error, MemoryError):
                traceback.clear_frames(error.__traceback__)  # or there is no memory to report it with
            answer = describe_error(error)
        reply(answer)
    os._exit(RESET if fields else 0)


def limit_recursion(name: str) -> None:
    set_limit, most_bytes = sys.setrecursionlimit, resource.getrlimit(resource.RLIMIT_STACK)[1]
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_STACK, (STACK_BYTES, most_bytes))
    vars(sys)["setrecursionlimit"] = lambda depth: set_limit(min(depth, MAX_DEPTH))
    if name != "solution":
        set_limit(MAX_DEPTH)  # LeetCode raises it too; Programmers does not


def end_like(status: int) -> None:
    """The case's process died without a reply, so this one does too, in the same way."""
    if os.WIFSIGNALED(status):
        if os.WTERMSIG(status) != signal.SIGKILL:
            signal.signal(os.WTERMSIG(status), signal.SIG_DFL)
        os.kill(os.getpid(), os.WTERMSIG(status))
    sys.exit(os.WEXITSTATUS(status))


def main(name: str) -> None:
    try:
        with open(SOURCE, encoding="utf-8") as file:
            tree = ast.parse(file.read(), SOURCE)
        code = compile(tree, SOURCE, "exec")
    except SyntaxError as error:
        if lack := what_we_lack(error):
            reply(lack)
        sys.exit("".join(traceback.format_exception_only(type(error), error)).rstrip())
    preload_imports(tree)
    if name != "solution":
        supply_leetcode_names()
    limit_recursion(name)
    if os.environ["WORDLADDER_PRINTS"]:
        sys.stdout = io.TextIOWrapper(io.FileIO(1, "w"), write_through=True)
    gc.freeze()  # or each process would copy our memory by collecting it
    requests = os.fdopen(3)
    while True:
        if os.fork() == 0:
            serve(code, name, requests)
        status = os.wait()[1]
        if not os.WIFEXITED(status) or os.WEXITSTATUS(status) != RESET:
            end_like(status)


if __name__ == "__main__":
    main(sys.argv[1])
