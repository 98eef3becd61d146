"""What `cmake --install` and `cpack` give, used as a stranger to the checkout would."""
import contextlib
import os
import pty
import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from program import PROGRAM, ROOT, ProgramTest, plain_build_only

BUILD = Path(PROGRAM).parent


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, f"{command}\n{done.stdout}\n{done.stderr}"
    return done


def type_into(shell, keys, folder):
    master, slave = pty.openpty()
    with subprocess.Popen([*shell, "-i"], stdin=slave, stdout=slave, stderr=slave, cwd=folder, start_new_session=True,
                          env={"PATH": os.environ["PATH"], "HOME": str(folder), "TERM": "xterm"}):
        os.close(slave)
        os.write(master, keys.encode())
        with contextlib.suppress(OSError):  # how Linux reports that the other end has closed
            while os.read(master, 4096):
                pass
    os.close(master)


@plain_build_only
class Installed(ProgramTest):
    def setUp(self):
        super().setUp()
        self.prefix = self.folder / "prefix"
        run("cmake", "--install", BUILD, "--prefix", self.prefix)
        (self.shared,) = self.prefix.rglob("libwordladder.so.1")

    def assertSolves(self, program, **env):
        self.assertEqual(run(program, "cold", "warm", env={**os.environ, **env}).stdout, "cold cord card ward warm\n")

    def test_every_header_is_installed_and_compiles_alone(self):
        installed = sorted((self.prefix / "include").iterdir())
        self.assertEqual([header.name for header in installed], sorted(h.name for h in ROOT.glob("include/*.h")))
        for language in ("c", "c++"):
            run("cc", "-fsyntax-only", "-Wall", "-Werror", "-x", language, *installed)

    def test_libraries_export_exactly_the_headers(self):
        headers = "".join(header.read_text() for header in (self.prefix / "include").iterdir())
        declared = set(re.findall(r"^WL_API[^(]*?(\w+)\(", headers, re.M))
        self.assertLessEqual({"wl_min_steps", "wl_hunt_new"}, declared)
        for option, library in [("--dynamic", "libwordladder.so"), ("--extern-only", "libwordladder.a")]:
            symbols = run("nm", "--defined-only", option, self.shared.with_name(library)).stdout
            self.assertEqual(set(re.findall(r" [A-Z] (\w+)$", symbols, re.M)), declared)

    def test_pkg_config(self):
        env = {**os.environ, "PKG_CONFIG_PATH": str(self.shared.parent / "pkgconfig")}
        for static in [[], ["--static"]]:
            flags = run("pkg-config", "--cflags", "--libs", *static, "wordladder", env=env).stdout.split()
            run("cc", ROOT / "examples/ladder.c", *static, *flags, "-o", self.folder / "ladder")
            self.assertSolves(self.folder / "ladder", LD_LIBRARY_PATH="" if static else str(self.shared.parent))

    def test_cmake_package_from_cpp(self):
        shutil.copy(ROOT / "examples/ladder.c", self.folder / "ladder.cpp")
        self.write(["cmake_minimum_required(VERSION 3.18)", "project(user CXX)", "find_package(wordladder 1 REQUIRED)",
                    *(f"add_executable({name} ladder.cpp)\ntarget_link_libraries({name} wordladder::{name})"
                      for name in ("wordladder", "wordladder_static"))], "CMakeLists.txt")
        run("cmake", "-S", self.folder, "-B", self.folder / "build", f"-DCMAKE_PREFIX_PATH={self.prefix}")
        run("cmake", "--build", self.folder / "build")
        self.assertSolves(self.folder / "build/wordladder")
        self.assertSolves(self.folder / "build/wordladder_static")

    def test_man_page(self):
        page = run("groff", "-man", "-ww", "-Tascii", "-P-cbou", self.prefix / "share/man/man1/wordladder.1")
        self.assertEqual(page.stderr, "")
        self.assertIn("--start-date YYYY-MM-DD", page.stdout)

    def test_completions_in_real_shells(self):
        self.write(["hot"], "mine.txt")
        share = self.prefix / "share"
        completions = [("sol", "solve"), ("solve --cou", "solve --count"), ("solve --cost r", "solve --cost rarity"),
                       ("solve --color=al", "solve --color=always"), ("solve --words=mi", "solve --words=mine.txt"),
                       ("solve -w mi", "solve -w mine.txt"), ("solve --moves an", "solve --moves anagram"),
                       ("solve --moves change,re", "solve --moves change,resize"), ("judge --wo", "judge --wo"),
                       ("solve --moves=swap,change,re", "solve --moves=swap,change,resize")]
        # The function stands in for the program, and records the line as the shell completed it.
        typed = "wordladder() { echo \"$*\" >>lines; }\n"
        typed += "".join(f"wordladder {start}\t\n" for start, _ in completions)
        for shell, setup in [(["bash", "--norc"], f"source '{share}/bash-completion/completions/wordladder'"),
                             (["zsh", "-f"],
                              f"fpath+=('{share}/zsh/site-functions'); autoload compinit; compinit -uD")]:
            with self.subTest(shell[0]):
                type_into(shell, f"{setup}\n{typed}exit\n", self.folder)
                lines = self.folder / "lines"
                self.assertEqual(lines.read_text().splitlines(), [whole for _, whole in completions])
                lines.unlink()

    @unittest.skipUnless(shutil.which("dpkg-deb"), "needs Debian's tools")
    def test_debian_package(self):
        run("cpack", "-G", "DEB", "-B", self.folder, cwd=BUILD)
        (package,) = self.folder.glob("wordladder_*.deb")
        self.assertIn("libutf8proc", run("dpkg-deb", "--field", package, "Depends").stdout)
        run("dpkg-deb", "--extract", package, self.folder / "root")
        self.assertEqual(run(self.folder / "root/usr/bin/wordladder", "solve", "cold", "warm", "--steps").stdout, "4\n")
        self.assertTrue((self.folder / "root/usr/share/doc/wordladder/SCOWL-LICENSE").exists())


@plain_build_only
class Configuring(ProgramTest):
    def test_free_threaded_python_is_refused_by_name(self):
        self.write(["import sysconfig", "sysconfig.get_config_vars()['Py_GIL_DISABLED'] = 1"], "sitecustomize.py")
        done = subprocess.run(["cmake", "-S", ROOT, "-B", self.folder / "build", "-DWORDLADDER_PYTHON=ON",
                               f"-DPython_EXECUTABLE={sys.executable}"], capture_output=True, text=True,
                              env={**os.environ, "PYTHONPATH": str(self.folder)})
        self.assertNotEqual(done.returncode, 0)
        self.assertIn("does not support free-threaded Python", done.stderr)
