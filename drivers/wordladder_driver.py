"""Runs solution.py on cases, in a forked process so that a reset gives it new globals."""
import ast
import contextlib
import gc
import importlib
import io
import os
import resource
import signal
import sys
import traceback
from types import CodeType
from typing import TextIO

from wordladder_site import SOURCE, Solution, limit_recursion, supply_names, what_we_lack

RESET = 77  # an exit status that a solution is unlikely to use
STACK_BYTES = 120 << 20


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


def reply(text: str) -> None:
    os.write(4, text.encode(errors="replace") + b"\n")


def serve(code: CodeType, name: str, requests: TextIO) -> None:
    """Runs cases on one copy of the module, until a reset."""
    solution = Solution(code, name)
    reply("ready")
    while (fields := requests.readline().split()) and fields != ["reset"]:
        answer, error = solution.run(fields[1], fields[2], fields[3:])
        os.write(2, error.encode(errors="replace"))
        reply(answer)
    os._exit(RESET if fields else 0)


def enlarge_stack() -> None:
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_STACK, (STACK_BYTES, resource.getrlimit(resource.RLIMIT_STACK)[1]))


def end_like(status: int) -> None:
    """The case's process died without a reply, so this one does too, in the same way."""
    if os.WIFSIGNALED(status):
        if os.WTERMSIG(status) != signal.SIGKILL:
            signal.signal(os.WTERMSIG(status), signal.SIG_DFL)
        os.kill(os.getpid(), os.WTERMSIG(status))
    sys.exit(os.WEXITSTATUS(status))


def main(name: str, site: str) -> None:
    try:
        with open(SOURCE, encoding="utf-8") as file:
            tree = ast.parse(file.read(), SOURCE)
        code = compile(tree, SOURCE, "exec")
    except SyntaxError as error:
        if lack := what_we_lack(error):
            reply(lack)
        sys.exit("".join(traceback.format_exception_only(type(error), error)).rstrip())
    preload_imports(tree)
    supply_names(site)
    enlarge_stack()
    limit_recursion(site)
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
    main(sys.argv[1], sys.argv[2])
