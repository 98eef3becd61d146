// @header
// @imports
// @if leetcode
import java.util.*
import kotlin.math.*
// @end

// @if main
fun main() {
    WordladderCheck.runOnce()
}
// @end
// @if site
@Suppress("UNUSED_PARAMETER")
class Solution {
    fun solution(begin: String, target: String, words: Array<String>): Int = WordladderCheck.runOnce()
    fun ladderLength(begin: String, target: String, words: List<String>): Int = WordladderCheck.runOnce()
    fun minMutation(begin: String, target: String, words: Array<String>): Int = WordladderCheck.runOnce()
}
// @end

// @solution

// Stands in for System.exit and exitProcess.
object WordladderSystem {
    fun exit(status: Int): Nothing = throw Error("exit($status)")
}

// It is loaded again with the solution's classes.
class WordladderCall : java.util.function.Function<List<String>, Number> {
    override fun apply(words: List<String>): Number =
        // @call
        words.size
}

// Defines the solution's classes again, and so gives them new globals.
class WordladderLoader : ClassLoader(WordladderCheck::class.java.classLoader) {
    override fun loadClass(name: String, resolve: Boolean): Class<*> {
        if ('.' in name) return super.loadClass(name, resolve)
        findLoadedClass(name)?.let { return it }
        val stream = parent.getResourceAsStream("$name.class") ?: throw ClassNotFoundException(name)
        val bytes = stream.use { it.readBytes() }
        return defineClass(name, bytes, 0, bytes.size)
    }
}

// Drops what the solution prints, and ends a loop that goes on printing.
class WordladderSilence(private val real: java.io.PrintStream) : java.io.OutputStream() {
    override fun write(value: Int) {
        val deadline = WordladderCheck.deadline.get() ?: return real.write(value)
        if (WordladderCheck.now() > deadline) throw Error()
    }
}

class WordladderCheck(private val index: Int) : Runnable {
    private val fields = cases[index]
    private val words = fields.drop(5)
    private var allowed = 0L
    private var answer = 0L
    private var error = ""
    @Volatile private var outcome = 'T'
    private var code = '-'
    private val isStuck get() = code in "TM"

    override fun run() {
        val end = now() + allowed
        deadline.set(end)
        try {
            val call = newCall()
            for (i in index - fields[2].toInt()..index) answer = call.apply(cases[i].drop(3)).toLong()
            outcome = if (answer == fields[0].toLong()) '.' else 'W'
        } catch (thrown: Throwable) {
            // Inlined code of the library has line numbers past the end of the file.
            val here = Throwable().stackTrace[0].lineNumber
            val frames = thrown.stackTrace.filter { '.' !in it.className && "Wordladder" !in it.className }
            val frame = frames.find { it.lineNumber < here }
            val line = frame?.let { " (@LINE@ ${it.lineNumber - "@LINES_BEFORE@".toInt()})" } ?: ""
            error = "$thrown".take(300) + line
            outcome = when {
                thrown is SecurityException || thrown is NoClassDefFoundError -> '-'
                now() > end -> 'T'
                thrown is StackOverflowError -> 'S'
                thrown is OutOfMemoryError -> 'M'
                else -> 'E'
            }
        }
        deadline.remove()
    }

    private fun runWithin(milliseconds: Long) {
        allowed = milliseconds
        val started = runCatching { Thread(null, this, "solution", 16L shl 20).apply { isDaemon = true; start() } }
        val thread = started.getOrNull()
        if (thread == null) {
            hasThreads = false
            run()
        }
        thread?.join(allowed)
        code = outcome
        // From Java 20 on this fails, and the thread runs on beside the later cases.
        if (thread?.isAlive == true) runCatching { Thread::class.java.getMethod("stop").invoke(thread) }
    }

    private fun failure(): String {
        val opening = when {
            code == 'U' -> "@UNSURE@"
            code == 'T' && words.size > LARGE -> "@SLOW@"
            fields[2] != "0" -> "@LEFT_OVER@"
            else -> "@FAILS@"
        }
        val yours = if (code == 'T' || outcome == 'T') "@STOPPED@" else if (outcome == 'W') "$answer" else error
        val list = words.joinToString(", ", "[", "]") { "\"$it\"" }
        return "$opening\n\"${fields[3]}\", \"${fields[4]}\", $list\n@EXPECTED@ ${fields[0]}\n@YOURS@ $yours"
    }

    companion object {
        private const val LARGE = 12
        private val cases = listOf("@CASES@").map { it.split(" ") }
        private val hasGlobals = "@HAS_GLOBALS@".equals("yes")
        private var hasRun = false
        private var renews = true
        private var hasThreads = true
        // Set in the threads that run the solution, and in no other.
        val deadline = InheritableThreadLocal<Long?>()

        fun now(): Long = System.nanoTime() / 1000000

        @Suppress("UNCHECKED_CAST")
        private fun newCall(): java.util.function.Function<List<String>, Number> {
            if (!renews) return WordladderCall()
            val type = WordladderLoader().loadClass(WordladderCall::class.java.name)
            check(type != WordladderCall::class.java)
            return type.getConstructor().newInstance() as java.util.function.Function<List<String>, Number>
        }

        private fun runAll(checks: List<WordladderCheck>) {
            val end = now() + 5500
            var stuck = 0
            for (each in checks) {
                val baseline = checks.getOrNull(each.fields[1].toInt())
                val allowed = if (stuck == 0) 2000L else 400L
                if (baseline != null && (baseline.code == '-' || baseline.isStuck)) continue
                if (stuck == 4 || now() + allowed > end || (!hasThreads && each.words.size > LARGE)) continue
                each.runWithin(allowed)
                if (each.isStuck) stuck++
                // Globals that earlier cases left behind may be all that is wrong.
                if (!renews && hasGlobals && each.index > 0 && each.code !in ".-") {
                    each.code = 'U'
                    return
                }
            }
        }

        private fun resultLine(checks: List<WordladderCheck>): String {
            var line = "wordladder" + "@LINE_START@" + if (renews && hasThreads) "0:" else "1:"
            var last = 0L
            for (each in checks) {
                line += when {
                    each.code != 'W' -> "${each.code}"
                    each.answer in 0..9 -> "${each.answer}"
                    each.answer == last -> "="
                    line.length < 250 -> "(${each.answer})".also { last = each.answer }
                    else -> "-"
                }
            }
            return "$line:" + "%08x".format("$line:".hashCode())
        }

        private fun report(checks: List<WordladderCheck>): String {
            val tried = checks.filter { it.code != '-' }
            // A wrong answer teaches more than a time-out.
            val failed = tried.filter { it.code != '.' }.sortedBy { it.words.size + if (it.isStuck) 100 else 0 }
            val verdict = failed.firstOrNull()?.failure()
                ?: if (tried.isEmpty()) "@NOT_RUN@ ${checks[0].error}" else "@PASSED@"
            val limits = if (renews && hasThreads) "" else "\n@LIMITED@"
            return "@TRIED@ ${tried.size}/${checks.size}\n$verdict$limits\n@IGNORE@@NEXT@\n${resultLine(checks)}\n"
        }

        fun runOnce(): Int {
            if (hasRun) return 0
            hasRun = true
            val out = System.out
            runCatching {
                System.setOut(java.io.PrintStream(WordladderSilence(out)))
                System.setErr(java.io.PrintStream(WordladderSilence(System.err)))
            }
            renews = runCatching { newCall() }.isSuccess
            val checks = cases.indices.map { WordladderCheck(it) }
            runAll(checks)
            val text = report(checks)
            // A judge's Java may be set to ASCII, though its page is in UTF-8.
            val named = runCatching { charset(System.getProperty("stdout.encoding")) }
            val canPrint = named.getOrDefault(java.nio.charset.Charset.defaultCharset()).newEncoder().canEncode(text)
            if (canPrint) out.print(text) else out.write(text.toByteArray())
            out.flush()
            return 0
        }
    }
}
