"""Does each area's main job in Firefox and WebKit, on the built site. `scripts/portability browsers` runs this."""
import functools
import http.server
import json
import re
import threading
import time
import unittest
from pathlib import Path
from typing import Any, Callable
from urllib.parse import quote

from selenium.common.exceptions import TimeoutException
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

import engines

ROOT = Path(__file__).resolve().parents[3]
PATIENCE_SECONDS = 90


def javascript(body: str, name: str = "solution") -> str:
    return f"function {name}(begin, target, words) {{\n{body}\n}}\n"


def python(body: str) -> str:
    return f"def solution(begin, target, words):\n    {body}\n"


def right_solution(name: str) -> str:
    return (ROOT / "tests/solutions" / name).read_text()


class Host(http.server.SimpleHTTPRequestHandler):
    is_reachable = True

    def do_GET(self) -> None:
        if Host.is_reachable:
            super().do_GET()

    def end_headers(self) -> None:
        # The browser's own cache would hide a file that the service worker has not saved.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_: Any, **__: Any) -> None:
        pass


class Jobs(unittest.TestCase):
    start_browser: Callable[[], Any]
    browser: Any
    site: str

    @classmethod
    def setUpClass(cls) -> None:
        server = http.server.ThreadingHTTPServer(
            ("127.0.0.1", 0), functools.partial(Host, directory=str(ROOT / "build-web")))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        cls.addClassCleanup(server.server_close)
        cls.addClassCleanup(server.shutdown)
        cls.site = f"http://127.0.0.1:{server.server_port}/site/"
        cls.browser = cls.start_browser()
        cls.addClassCleanup(cls.browser.quit)
        print(f"\n{cls.__name__} {cls.browser.capabilities['browserVersion']}", flush=True)

    def visit(self, address: str) -> None:
        """Loads the page anew, which a change after the `#` alone would not."""
        self.browser.get(f"{self.site}?{time.monotonic_ns()}#/{address}")

    def wait_for(self, script: str, *arguments: str) -> Any:
        try:
            return WebDriverWait(self.browser, PATIENCE_SECONDS, 0.1).until(
                lambda _: self.browser.execute_script(script, *arguments))
        except TimeoutException:
            shown = self.browser.execute_script("return document.body.innerText")
        self.fail(f"waited in vain for {arguments or script}; the page says:\n{shown}")

    def expect_text(self, selector: str, pattern: str) -> None:
        self.wait_for("""const [selector, pattern] = arguments;
            return [...document.querySelectorAll(selector)].some((part) => RegExp(pattern).test(part.textContent));""",
                      selector, pattern)

    def press(self, label: str) -> None:
        """By the keyboard, as a click can miss a button that moves while the page loads."""
        self.wait_for("""return [...document.querySelectorAll("button:enabled")]
            .find((button) => button.textContent.trim() === arguments[0]);""", label).send_keys(Keys.ENTER)

    def play(self, *words: str) -> None:
        for word in words:
            self.wait_for("return document.querySelector('.entry input')").send_keys(word, Keys.ENTER)

    def report_on(self, language: str, source: str) -> str:
        self.visit("settings")
        self.browser.execute_script("localStorage.setItem(...arguments)", "wordladder:draft:code",
                                    json.dumps({"version": 1, "data": source}))
        self.visit(f"practice/test?language={language}")
        self.press("Test it")
        return str(self.wait_for("return document.querySelector('.report')?.textContent"))

    def expect_reports(self, language: str, patterns: dict[str, str]) -> None:
        for source, pattern in patterns.items():
            with self.subTest(source):
                self.assertRegex(self.report_on(language, source), re.compile(pattern, re.DOTALL))

    def test_play(self) -> None:
        self.visit("play?from=cold&to=warm")
        self.play("cord", "card")
        self.wait_for("return Object.values(localStorage).some((item) => item.includes('card'))")
        self.visit("play?from=cold&to=warm")
        self.expect_text(".ladder", "cold.*cord.*card")
        self.play("ward", "warm")
        self.expect_text("body", "Par!")
        self.assertEqual(self.browser.find_elements(By.CSS_SELECTOR, ".entry input"), [])

    def test_solve(self) -> None:
        self.visit("solve?from=stone&to=money")
        self.expect_text(".ladder", "stone.+money")

    def test_judge(self) -> None:
        case = 'beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","lot","log","cog"]'
        self.visit(f"practice?case={quote(case)}")
        self.expect_text("body", r"Answer\s*5")
        self.expect_text(".ladder", "hit.*hot.*cog")

    def test_make(self) -> None:
        self.visit("make?length=4&steps=4&number=3&seed=9&from=cold")
        self.expect_text("body", "(cold → [a-z]{4}.*){3}")

    def test_javascript(self) -> None:
        self.expect_reports("javascript", {
            right_solution("right127.js"): "Passed",
            javascript("process.stdout.write('far '); console.log([Infinity]); return 99;"):
                r"Wrong answer.*far \[ Infinity \]",
            javascript("let a;\nlet b = ;"): "SyntaxError.*line 3: let b = ;",
            javascript("if (begin) {"): "SyntaxError.*line 3: }",
            javascript("\nreturn null.length;"): "Crash.*TypeError.*line 3: return null",
            javascript("return 1 + solution(begin, target, words);"): "Crash.*(call stack|recursion)",
            javascript("return _.size(words);", "ladderLength"): "lodash.*our limit",
            javascript("for (;;) console.log('again');"): "Never finishes.*again",
        })

    def test_python(self) -> None:
        self.expect_reports("python", {
            right_solution("right127.py"): "Passed",
            python("print('far'); return 99"): "Wrong answer.*far",
            python("return solution(begin, target, words)"): "Crash.*RecursionError",
            python("while True: print('again')"): "Never finishes.*again",
        })

    def test_a_solution_has_no_network_or_storage(self) -> None:
        attempts = [f"const request = new XMLHttpRequest(); request.open('GET', '{self.site}', false); request.send()",
                    "indexedDB.open('x')", "document.title"]
        outcomes = ", ".join(f"(() => {{ try {{ {code}; return 'open'; }} catch {{ return 'shut'; }} }})()"
                             for code in attempts)
        source = javascript(f"return [origin, {outcomes}].join(' ');")
        self.assertIn("null shut shut shut", self.report_on("javascript", source))

    def test_offline(self) -> None:
        self.visit("")
        self.wait_for("return navigator.serviceWorker.controller?.state === 'activated'")
        Host.is_reachable = False
        self.addCleanup(setattr, Host, "is_reachable", True)
        self.visit("solve?from=cat&to=dog")
        self.expect_text(".ladder", "cat.+dog")
        self.expect_reports("javascript", {javascript("return 99;"): "Wrong answer"})


class Firefox(Jobs):
    start_browser = staticmethod(engines.start_firefox)


class WebKit(Jobs):
    start_browser = staticmethod(engines.start_webkit)


# unittest would run it too.
del Jobs
