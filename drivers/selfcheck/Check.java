// @header
// @imports
// @if leetcode
import java.math.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;
// @end

// @if main
class Main {
    public static void main(String[] arguments) {
        WordladderCheck.runOnce();
    }
}
// @end
// @if site
class Solution {
    public int solution(String begin, String target, String[] words) {
        return WordladderCheck.runOnce();
    }
    public int ladderLength(String begin, String target, java.util.List<String> words) {
        return WordladderCheck.runOnce();
    }
    public int minMutation(String begin, String target, String[] words) {
        return WordladderCheck.runOnce();
    }
}
// @end

// @solution

// @if pair
@SuppressWarnings("serial")
class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    Pair(K key, V value) {
        super(key, value);
    }
}
// @end

// Stands in for System, where the solution calls System.exit.
class WordladderSystem {
    static void exit(int status) {
        throw new Error("System.exit(" + status + ")");
    }
}

// Library classes have their full names, since the solution may define a Method or a List of its own.
class WordladderCheck implements Runnable {
    static final String[] CASES = {"@CASES@"};
    static final String PACKAGE = WordladderCheck.class.getName().replace("WordladderCheck", "");
    static final String OWNER = PACKAGE + "@OWNER@";
    static final boolean HAS_GLOBALS = "@HAS_GLOBALS@".equals("yes");
    static final int FIRST_WORD = 5, LARGE = 12;
    // Set in the threads that run the solution, and in no other.
    static final ThreadLocal<Long> DEADLINE = new InheritableThreadLocal<>();
    static boolean hasRun, renews = true, hasThreads = true;

    final int index;
    final String[] fields;
    long allowed, answer;
    String error = "";
    volatile char outcome = 'T';
    char code = '-';

    WordladderCheck(int index) {
        this.index = index;
        fields = CASES[index].split(" ");
    }

    static long now() {
        return System.nanoTime() / 1000000;
    }

    // Defines the solution's classes again, and so gives them new statics.
    static class FreshLoader extends ClassLoader {
        FreshLoader() {
            super(WordladderCheck.class.getClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.startsWith(PACKAGE) || name.indexOf('.', PACKAGE.length()) >= 0)
                return super.loadClass(name, resolve);
            if (findLoadedClass(name) != null) return findLoadedClass(name);
            java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
            try (java.io.InputStream in =
                     getParent().getResourceAsStream(name.replace('.', '/') + ".class")) {
                if (in == null) throw new ClassNotFoundException(name);
                byte[] block = new byte[4096];
                for (int size; (size = in.read(block)) > 0;)
                    bytes.write(block, 0, size);
            } catch (java.io.IOException unreadable) {
                throw new ClassNotFoundException(name);
            }
            return defineClass(name, bytes.toByteArray(), 0, bytes.size());
        }
    }

    static Class<?> loadOwner() throws ClassNotFoundException {
        return Class.forName(OWNER, false,
                             renews ? new FreshLoader() : WordladderCheck.class.getClassLoader());
    }

    // Drops what the solution prints, and ends a loop that goes on printing.
    static java.io.PrintStream silenced(java.io.PrintStream real) {
        return new java.io.PrintStream(new java.io.OutputStream() {
            @Override
            public void write(int value) {
                if (DEADLINE.get() == null)
                    real.write(value);
                else if (now() > DEADLINE.get())
                    throw new Error();
            }
        });
    }

    static <T extends java.lang.reflect.AccessibleObject> T opened(T member) {
        try {
            member.setAccessible(true);
        } catch (RuntimeException refused) {
            // A public member of a public class still works.
        }
        return member;
    }

    static Object instanceOf(Class<?> type) throws Exception {
        if (!type.isMemberClass() || java.lang.reflect.Modifier.isStatic(type.getModifiers()))
            return opened(type.getDeclaredConstructor()).newInstance();
        Class<?> outer = type.getEnclosingClass();
        return opened(type.getDeclaredConstructor(outer)).newInstance(instanceOf(outer));
    }

    static long call(Class<?> owner, String[] fields) throws Exception {
        for (java.lang.reflect.Method method : owner.getDeclaredMethods()) {
            Class<?>[] types = method.getParameterTypes();
            if (!method.getName().equals("@FUNCTION@") || types.length != 3 || types[1] != String.class)
                continue;
            String[] words = java.util.Arrays.copyOfRange(fields, FIRST_WORD, fields.length);
            Object list =
                types[2].isArray() ? words : new java.util.ArrayList<>(java.util.Arrays.asList(words));
            if (!types[2].isInstance(list)) continue;
            boolean isStatic = java.lang.reflect.Modifier.isStatic(method.getModifiers());
            Object result =
                opened(method).invoke(isStatic ? null : instanceOf(owner), fields[3], fields[4], list);
            return ((Number)result).longValue();
        }
        throw new NoSuchMethodException("@FUNCTION@");
    }

    static String describe(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            int line = frame.getLineNumber() - Integer.parseInt("@LINES_BEFORE@");
            String name = frame.getClassName();
            if (name.indexOf('.', PACKAGE.length()) < 0 && !name.contains("Wordladder"))
                return thrown + " (@LINE@ " + line + ")";
        }
        return thrown.toString();
    }

    @Override
    public void run() {
        DEADLINE.set(now() + allowed);
        try {
            Class<?> owner = loadOwner();
            for (int i = index - Integer.parseInt(fields[2]); i <= index; i++)
                answer = call(owner, CASES[i].split(" "));
            outcome = answer == Long.parseLong(fields[0]) ? '.' : 'W';
        } catch (java.lang.reflect.InvocationTargetException | ExceptionInInitializerError wrapper) {
            Throwable thrown = wrapper.getCause();
            error = describe(thrown);
            if (thrown instanceof SecurityException || thrown instanceof NoClassDefFoundError)
                outcome = '-';
            else if (now() <= DEADLINE.get())
                outcome = thrown instanceof StackOverflowError ? 'S'
                          : thrown instanceof OutOfMemoryError ? 'M'
                                                               : 'E';
        } catch (Throwable ours) {
            error = ours.toString();
            outcome = '-';
        }
        DEADLINE.remove();
    }

    void runWithin(long milliseconds) {
        allowed = milliseconds;
        Thread thread;
        try {
            thread = new Thread(null, this, "solution", 16 << 20);
            thread.setDaemon(true);
            thread.start();
        } catch (RuntimeException | Error refused) {
            hasThreads = false;
            run();
            code = outcome;
            return;
        }
        try {
            thread.join(allowed);
            code = outcome;
            if (thread.isAlive()) Thread.class.getMethod("stop").invoke(thread);
        } catch (Exception unstoppable) {
            // From Java 20 on, the thread runs on beside the later cases.
        }
    }

    int size() {
        return fields.length - FIRST_WORD;
    }

    boolean isStuck() {
        return code == 'T' || code == 'M';
    }

    static void runAll(WordladderCheck[] checks) {
        long end = now() + 5500;
        int stuck = 0;
        for (WordladderCheck check : checks) {
            int baseline = Integer.parseInt(check.fields[1]);
            long allowed = stuck == 0 ? 2000 : 400;
            if (baseline >= 0 && (checks[baseline].code == '-' || checks[baseline].isStuck())) continue;
            if (stuck == 4 || now() + allowed > end || (!hasThreads && check.size() > LARGE)) continue;
            check.runWithin(allowed);
            if (check.isStuck()) stuck++;
            // Statics that earlier cases left behind may be all that is wrong.
            if (!renews && HAS_GLOBALS && check.index > 0 && check.code != '.' && check.code != '-') {
                check.code = 'U';
                return;
            }
        }
    }

    static String resultLine(WordladderCheck[] checks) {
        StringBuilder line = new StringBuilder("wordladder");
        line.append("@LINE_START@").append(renews && hasThreads ? "0:" : "1:");
        long last = 0;
        for (WordladderCheck check : checks) {
            if (check.code != 'W')
                line.append(check.code);
            else if (check.answer >= 0 && check.answer <= 9)
                line.append(check.answer);
            else if (check.answer == last)
                line.append('=');
            else
                line.append(line.length() < 250 ? "(" + (last = check.answer) + ")" : "-");
        }
        line.append(':');
        return line + String.format("%08x", line.toString().hashCode());
    }

    // A wrong answer teaches more than a time-out.
    int rank() {
        return size() + (isStuck() ? 100 : 0);
    }

    String failure() {
        String words = String.join("\", \"", java.util.Arrays.copyOfRange(fields, FIRST_WORD, fields.length));
        if (size() > 0) words = '"' + words + '"';
        String yours = outcome == 'W' ? "" + answer : outcome == 'T' || code == 'T' ? "@STOPPED@" : error;
        String opening = code == 'U' ? "@UNSURE@" : !fields[2].equals("0") ? "@LEFT_OVER@" : "@FAILS@";
        if (code == 'T' && size() > LARGE) opening = "@SLOW@";
        return opening + "\n\"" + fields[3] + "\", \"" + fields[4] + "\", [" + words + "]\n@EXPECTED@ " +
            fields[0] + "\n@YOURS@ " + yours.substring(0, Math.min(yours.length(), 300));
    }

    static String report(WordladderCheck[] checks) {
        WordladderCheck shown = null;
        int tried = 0;
        for (WordladderCheck check : checks) {
            if (check.code != '-') tried++;
            if (check.code != '-' && check.code != '.' && (shown == null || check.rank() < shown.rank()))
                shown = check;
        }
        String verdict = shown != null ? shown.failure()
                         : tried > 0   ? "@PASSED@"
                                       : "@NOT_RUN@ " + checks[0].error;
        return "@TRIED@ " + tried + "/" + checks.length + "\n" + verdict +
            (renews && hasThreads ? "" : "\n@LIMITED@") + "\n@IGNORE@@NEXT@\n" + resultLine(checks) + "\n";
    }

    static java.nio.charset.Charset outputCharset() {
        try {
            return java.nio.charset.Charset.forName(System.getProperty("stdout.encoding"));
        } catch (RuntimeException beforeJava19) {
            return java.nio.charset.Charset.defaultCharset();
        }
    }

    static int runOnce() {
        if (hasRun) return 0;
        hasRun = true;
        java.io.PrintStream out = System.out;
        try {
            System.setOut(silenced(out));
            System.setErr(silenced(System.err));
        } catch (SecurityException refused) {
            // What the solution prints then comes before the result.
        }
        try {
            loadOwner();
        } catch (Exception | LinkageError refused) {
            renews = false;
        }
        WordladderCheck[] checks = new WordladderCheck[CASES.length];
        for (int i = 0; i < checks.length; i++)
            checks[i] = new WordladderCheck(i);
        runAll(checks);
        String text = report(checks);
        // A judge's Java may be set to ASCII, though its page is in UTF-8.
        byte[] bytes = text.getBytes(java.nio.charset.StandardCharsets.UTF_8);
        if (outputCharset().newEncoder().canEncode(text))
            out.print(text);
        else
            out.write(bytes, 0, bytes.length);
        out.flush();
        return 0;
    }
}
