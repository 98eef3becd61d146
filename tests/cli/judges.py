"""Simulated judges: each compiles a wrapped solution with a real compiler, and calls it twice, as Run does.

JAVA_HOME, CXX, CXXFLAGS and KOTLINC pick the compilers.
"""
import os
import shlex
import subprocess
import tempfile
from pathlib import Path

JAVA_BIN = Path(os.environ["JAVA_HOME"], "bin") if "JAVA_HOME" in os.environ else Path()
CXX = [os.environ.get("CXX", "g++"), *shlex.split(os.environ.get("CXXFLAGS", "-std=c++14"))]
KOTLINC = os.environ.get("KOTLINC")

JAVA_SITE = """class Site {
    public static void main(String[] arguments) {
        %s
        String[] words = {"hot", "dot", "dog", "cog"};
        for (int i = 0; i < 2; i++) System.out.println("result " + new Solution().%s);
    }
}"""
JAVA_CALLS = {"programmers": 'solution("hit", "cog", words)', "leetcode433": 'minMutation("hit", "cog", words)',
              "leetcode127": 'ladderLength("hit", "cog", java.util.Arrays.asList(words))'}
JAVA_REFUSAL = """System.setSecurityManager(new SecurityManager() {
    public void checkPermission(java.security.Permission asked) {
        if (asked.getName().equals("createClassLoader") && isAskedByTheChecker()) throw new SecurityException();
    }
    public void checkAccess(ThreadGroup group) { if (%s) throw new SecurityException(); }
    boolean isAskedByTheChecker() {
        for (Class<?> each : getClassContext())
            if (each.getName().contains("Loader") && each.getName().startsWith("Word")) return true;
        return false;
    }
});"""
JAVA_REFUSALS = {None: "", "isolation": JAVA_REFUSAL % "false", "threads": JAVA_REFUSAL % "true"}

CPP_SITE = """
#undef int
%s
int main() {
    std::vector<std::string> words = {"hot", "dot", "dog", "cog"};
    for (int i = 0; i < 2; i++) std::printf("result %%d\\n", %s("hit", "cog", words));
}"""
CPP_CALLS = {"programmers": "solution", "leetcode127": "Solution().ladderLength",
             "leetcode433": "Solution().minMutation"}
CPP_REFUSALS = {None: "", "isolation": 'extern "C" pid_t fork() noexcept { return -1; }'}


def must(*command, folder):
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace", timeout=300,
                          env={**os.environ, "LC_ALL": "C"}, stdin=subprocess.DEVNULL)
    assert done.returncode == 0, f"{command}\n{done.stdout[:2000]}\n{done.stderr[:4000]}"
    return done.stdout + done.stderr


def run_java(folder, source, judge, refuses, is_main):
    files = {"Main.java": source} if is_main else {
        "Solution.java": source, "Site.java": JAVA_SITE % (JAVA_REFUSALS[refuses], JAVA_CALLS[judge])}
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    must(JAVA_BIN / "javac", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", *files, folder=folder)
    # From Java 18, a security manager must be allowed, in a way that Java 8 does not know.
    allowed = ["-Djava.security.manager=allow"] if refuses and not (JAVA_BIN / "../jre").exists() else []
    return must(JAVA_BIN / "java", "-Xmx512m", *allowed, "Main" if is_main else "Site", folder=folder)


def run_kotlin(folder, source, judge, refuses, is_main):
    (folder / "Solution.kt").write_text(source, encoding="utf-8")
    must(KOTLINC, "Solution.kt", "-include-runtime", "-d", "solution.jar", folder=folder)
    if not is_main:
        (folder / "Site.java").write_text(JAVA_SITE % (JAVA_REFUSALS[refuses], JAVA_CALLS[judge]))
        must(JAVA_BIN / "javac", "-cp", "solution.jar", "Site.java", folder=folder)
    return must(JAVA_BIN / "java", "-Xmx512m", *["-Djava.security.manager=allow"] * bool(refuses), "-cp",
                "solution.jar:.", "SolutionKt" if is_main else "Site", folder=folder)


def run_cpp(folder, source, judge, refuses, is_main):
    site = "" if is_main else CPP_SITE % (CPP_REFUSALS[refuses], CPP_CALLS[judge])
    (folder / "solution.cpp").write_text(source + site, encoding="utf-8")
    sanitizer = ["-fsanitize=address"] * judge.startswith("leetcode")
    must(*CXX, *sanitizer, "-Werror=return-type", "solution.cpp", "-o", "solution", folder=folder)
    return must("./solution", folder=folder)


def press_run(source, name, judge, refuses=None, is_main=False):
    """What is printed. The judge `refuses` "isolation" (fork, a class loader), or "threads" as well."""
    run = {".java": run_java, ".kt": run_kotlin, ".cpp": run_cpp}[Path(name).suffix]
    with tempfile.TemporaryDirectory() as folder:
        return run(Path(folder), source, judge, refuses, is_main)
