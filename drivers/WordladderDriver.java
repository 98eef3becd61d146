import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Runs Solution.java on cases. A reset takes a new class loader, and so new statics. */
public class WordladderDriver {
    static final String SOURCE = "Solution.java";
    static final Path CLASSES = Path.of("classes");
    static final long STACK_BYTES = 32L << 20;
    static final PrintStream ERRORS = new PrintStream(System.err, true, StandardCharsets.UTF_8);

    // What LeetCode supplies for a solution.
    static final String IMPORTS =
        "import java.util.*; import java.util.function.*; import java.util.stream.*; "
        + "import java.util.concurrent.*; import java.math.*; import javafx.util.*; ";
    static final String PAIR = "package javafx.util; public class Pair<K, V> "
                               + "extends java.util.AbstractMap.SimpleImmutableEntry<K, V> { "
                               + "public Pair(K key, V value) { super(key, value); } }";

    /** Source that may declare a public class of any name. */
    static JavaFileObject source(String name, String text) {
        return new SimpleJavaFileObject(URI.create("string:///" + name), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreErrors) {
                return text;
            }

            @Override
            public boolean isNameCompatible(String simpleName, JavaFileObject.Kind kind) {
                return !simpleName.endsWith("-info");
            }

            @Override
            public String getName() {
                return name;
            }
        };
    }

    /** The imports go on the line of the package, or on the first, so that line numbers stay right. */
    static String withImports(String text) {
        Matcher declaration = Pattern.compile("(?m)^\\s*package\\s+[^;\\s]+\\s*;").matcher(text);
        int at = declaration.find() ? declaration.end() : 0;
        return text.substring(0, at) + IMPORTS + text.substring(at);
    }

    static boolean compile(boolean forLeetCode) throws IOException {
        String text = Files.readString(Path.of(SOURCE));
        List<JavaFileObject> sources =
            forLeetCode ? List.of(source(SOURCE, withImports(text)), source("Pair.java", PAIR))
                        : List.of(source(SOURCE, text));
        List<String> options =
            List.of("-d", Files.createDirectory(CLASSES).toString(), "-nowarn", "-proc:none");
        java.io.Writer messages = new java.io.OutputStreamWriter(ERRORS, StandardCharsets.UTF_8);
        return ToolProvider.getSystemJavaCompiler()
            .getTask(messages, null, null, options, null, sources)
            .call();
    }

    static Map<String, byte[]> readClasses() throws IOException {
        Map<String, byte[]> classes = new TreeMap<>();
        try (Stream<Path> files = Files.walk(CLASSES)) {
            for (Path file : files.filter(Files::isRegularFile).toArray(Path[] ::new)) {
                String name = CLASSES.relativize(file).toString().replaceAll("\\.class$", "");
                classes.put(name.replace('/', '.'), Files.readAllBytes(file));
            }
        }
        return classes;
    }

    static ClassLoader freshLoader(Map<String, byte[]> classes) {
        return new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] code = classes.get(name);
                if (code == null) throw new ClassNotFoundException(name);
                return defineClass(null, code, 0, code.length);
            }
        };
    }

    /** Prefers the class that the judge would call, Solution, to any other. */
    static Method findMethod(Map<String, byte[]> classes, String function) throws ClassNotFoundException {
        ClassLoader loader = freshLoader(classes);
        Method found = null;
        for (String name : classes.keySet()) {
            for (Method method : loader.loadClass(name).getDeclaredMethods()) {
                Class<?>[] types = method.getParameterTypes();
                boolean fits = method.getName().equals(function) && types.length == 3 &&
                               types[0] == String.class &&
                               (types[2] == String[].class || types[2].isAssignableFrom(ArrayList.class));
                if (fits && (found == null || name.matches("(.*[.$])?Solution"))) found = method;
            }
        }
        return found;
    }

    /** An inner class's constructor takes an instance of the class around it. */
    static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor =
            isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(instanceOf(type.getEnclosingClass()))
                       : constructor.newInstance();
    }

    static Object call(Method method, String[] fields) throws ReflectiveOperationException {
        Object owner =
            Modifier.isStatic(method.getModifiers()) ? null : instanceOf(method.getDeclaringClass());
        String[] words = Arrays.copyOfRange(fields, 3, fields.length);
        Object list = method.getParameterTypes()[2].isArray() ? words : new ArrayList<>(Arrays.asList(words));
        method.setAccessible(true);
        return method.invoke(owner, fields[1], fields[2], list);
    }

    static String asJson(Object value) {
        if (value instanceof Collection)
            return ((Collection<?>)value)
                .stream()
                .map(WordladderDriver::asJson)
                .collect(Collectors.joining(",", "[", "]"));
        return (value instanceof String ? "\"" + value + "\"" : value + "").replace('\n', ' ');
    }

    static String runCase(Map<String, byte[]> classes, Method method, String line) {
        try {
            return method == null ? "missing" : "=" + asJson(call(method, line.split(" ")));
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            ERRORS.println(wrapper.getCause());
            Arrays.stream(wrapper.getCause().getStackTrace())
                .filter(frame -> classes.containsKey(frame.getClassName()))
                .limit(10)
                .forEach(frame -> ERRORS.println("    at " + frame));
            if (wrapper.getCause() instanceof StackOverflowError) return "recursion";
            return wrapper.getCause() instanceof OutOfMemoryError ? "memory" : "crash";
        } catch (ReflectiveOperationException unusable) {
            return "missing";
        }
    }

    static void serve(Map<String, byte[]> classes, String function) {
        try (BufferedReader requests =
                 new BufferedReader(new FileReader("/dev/fd/3", StandardCharsets.UTF_8));
             PrintStream replies =
                 new PrintStream(new FileOutputStream("/dev/fd/4"), true, StandardCharsets.UTF_8)) {
            Method method = null;
            for (String line = "reset"; line != null; line = requests.readLine()) {
                if (line.equals("reset")) method = findMethod(classes, function);
                replies.print((line.equals("reset") ? "ready" : runCase(classes, method, line)) + "\n");
            }
        } catch (IOException | ClassNotFoundException error) {
            ERRORS.println(error);
        }
    }

    public static void main(String[] arguments) throws IOException {
        // After a time-out the driver starts again, and the classes are still there.
        if (!Files.exists(CLASSES) && !compile(arguments[1].equals("leetcode"))) System.exit(1);
        Map<String, byte[]> classes = readClasses();
        if (!System.getenv("WORDLADDER_PRINTS").isEmpty()) System.setOut(ERRORS);
        new Thread(null, () -> serve(classes, arguments[0]), "solution", STACK_BYTES).start();
    }
}
