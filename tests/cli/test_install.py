"""What `cmake --install` and `cpack` give, used as a stranger to the checkout would."""
import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from program import PROGRAM, ROOT, ProgramTest, plain_build_only

BUILD = Path(PROGRAM).parent


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, f"{command}\n{done.stdout}\n{done.stderr}"
    return done


@plain_build_only
class Installed(ProgramTest):
    def setUp(self):
        super().setUp()
        self.prefix = self.folder / "prefix"
        run("cmake", "--install", BUILD, "--prefix", self.prefix)
        (self.shared,) = self.prefix.rglob("libwordladder.so.1")

    def assertSolves(self, program, **env):
        self.assertEqual(run(program, "cold", "warm", env={**os.environ, **env}).stdout, "cold cord card ward warm\n")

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

    def test_man_page_and_completions(self):
        page = run("groff", "-man", "-ww", "-Tascii", "-P-cbou", self.prefix / "share/man/man1/wordladder.1")
        self.assertEqual(page.stderr, "")
        self.assertIn("--start-date YYYY-MM-DD", page.stdout)
        run("zsh", "-n", self.prefix / "share/zsh/site-functions/_wordladder")
        script = 'source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _wordladder; echo "${COMPREPLY[@]}"'
        for typed, offered in [("s", "solve stress stats"), ("solve --co", "--count --cost --column --common --color"),
                               ("solve --cost r", "rarity"), ("judge --wo", "")]:
            done = run("bash", "-c", script, "-", self.prefix / "share/bash-completion/completions/wordladder",
                       "wordladder", *typed.split())
            self.assertEqual(done.stdout.strip(), offered)

    @unittest.skipUnless(shutil.which("dpkg-deb"), "needs Debian's tools")
    def test_debian_package(self):
        run("cpack", "-G", "DEB", "-B", self.folder, cwd=BUILD)
        (package,) = self.folder.glob("wordladder_*.deb")
        self.assertIn("libutf8proc", run("dpkg-deb", "--field", package, "Depends").stdout)
        run("dpkg-deb", "--extract", package, self.folder / "root")
        self.assertEqual(run(self.folder / "root/usr/bin/wordladder", "solve", "cold", "warm", "--steps").stdout, "4\n")
        self.assertTrue((self.folder / "root/usr/share/doc/wordladder/SCOWL-LICENSE").exists())
