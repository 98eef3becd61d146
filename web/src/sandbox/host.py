"""Runs a solution inside Pyodide. Compiling and running give JSON: a reply, and the text of any error."""
import builtins
import io
import json
import linecache
import sys
import traceback

from wordladder_site import SOURCE, Solution, limit_recursion, supply_names, what_we_lack

MOST_PRINTED = 4000
ORIGINAL_BUILTINS = set(vars(builtins))

solution: Solution
solution_site = ""


class Prints(io.StringIO):
    """Keeps only the start of a flood."""

    def write(self, text: str) -> int:
        if self.tell() < MOST_PRINTED:
            super().write(text[:MOST_PRINTED])
        return len(text)


prints = Prints()


def compile_solution(source: str, name: str, site: str) -> str:
    global solution, solution_site
    solution_site = site
    for added in set(vars(builtins)) - ORIGINAL_BUILTINS:
        delattr(builtins, added)
    supply_names(site)
    # Tracebacks and syntax errors both quote their lines from the file.
    with open(SOURCE, "w", encoding="utf-8", errors="replace") as file:
        file.write(source)
    linecache.clearcache()
    try:
        solution = Solution(compile(source, SOURCE, "exec", dont_inherit=True), name)
    except (SyntaxError, ValueError) as error:
        lines = traceback.format_exception_only(type(error), error)
        return json.dumps([what_we_lack(error) or "syntax", "".join(lines)])
    return json.dumps(["ready", ""])


def run(case: str, fresh: bool) -> str:
    global solution, prints
    if fresh:
        solution = Solution(solution.code, solution.name)
        limit_recursion(solution_site)
    sys.stdout = sys.stderr = prints = Prints()
    reply, error = solution.run(**json.loads(case))
    if reply == "recursion" and "Stack overflow" in error:  # the stack of C, which is far larger on the sites
        reply = "too_deep"
    return json.dumps([reply, error])


def printed() -> str:
    """By the last run, even if that was interrupted."""
    return "" if prints.closed else prints.getvalue()
