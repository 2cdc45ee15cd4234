// In a package, so that no class of the solution can hide one that is used here.
package takeaway;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Runs the classes in this folder, as a program or as a function to call; see runner.h.
 * Usage: Driver [FUNCTION RETURNS ARGUMENT_COUNT]
 */
public final class Driver {
    /** LeetCode gives its solutions this class of JavaFX. */
    public static class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
        private static final long serialVersionUID = 1;

        public Pair(K key, V value) {
            super(key, value);
        }
    }

    private Driver() {
    }

    public static void main(String[] words) throws Throwable {
        try {
            if (words.length == 0) {
                findMain().invoke(null, (Object) words);
            } else {
                answerCalls(words[0], Integer.parseInt(words[2]));
            }
        } catch (InvocationTargetException error) {
            Throwable cause = error.getCause();
            cause.setStackTrace(Arrays.stream(cause.getStackTrace())
                .takeWhile(frame -> !frame.getClassName().startsWith("jdk.internal.reflect."))
                .toArray(StackTraceElement[]::new));
            throw cause;
        }
    }

    private static Class<?> classNamed(String name) throws ClassNotFoundException {
        return Class.forName(name, false, Driver.class.getClassLoader());
    }

    /** Judges look in Main first. */
    private static Method findMain() throws ReflectiveOperationException {
        String[] files = new File(".").list();
        Arrays.sort(files);
        Method found = null;
        for (String file : files) {
            if (!file.endsWith(".class")) {
                continue;
            }
            for (Method method : classNamed(file.replace(".class", "")).getDeclaredMethods()) {
                if (method.getName().equals("main") && Modifier.isStatic(method.getModifiers())
                    && Arrays.equals(method.getParameterTypes(), new Object[] {String[].class})
                    && (found == null || file.equals("Main.class"))) {
                    found = method;
                }
            }
        }
        if (found == null) {
            throw new NoSuchMethodException("no class has static void main(String[] args)");
        }
        found.setAccessible(true);
        return found;
    }

    /** Of overloads with as many arguments, a public one is the site's. */
    private static Method findFunction(Class<?> solution, String name, int argumentCount)
        throws NoSuchMethodException {
        Method found = null;
        for (Method method : solution.getDeclaredMethods()) {
            if (method.getName().equals(name) && method.getParameterCount() == argumentCount
                && (found == null || Modifier.isPublic(method.getModifiers()))) {
                found = method;
            }
        }
        if (found == null) {
            throw new NoSuchMethodException(name);
        }
        found.setAccessible(true);
        return found;
    }

    private static Object parse(String line, Class<?> type) {
        String items = line.replace("[", "").replace("]", "");
        String[] numbers = items.isEmpty() ? new String[0] : items.split(",");
        if (type == int[].class) {
            return Arrays.stream(numbers).mapToInt(Integer::parseInt).toArray();
        }
        if (type == long[].class) {
            return Arrays.stream(numbers).mapToLong(Long::parseLong).toArray();
        }
        if (List.class.isAssignableFrom(type)) {
            return Arrays.stream(numbers).map(Integer::valueOf)
                .collect(Collectors.toCollection(ArrayList::new));
        }
        return type == long.class ? (Object) Long.valueOf(line) : (Object) Integer.valueOf(line);
    }

    private static void answerCalls(String name, int argumentCount) throws Exception {
        Class<?> solution = classNamed("Solution");
        Method function = findFunction(solution, name, argumentCount);
        Constructor<?> constructor = solution.getDeclaredConstructor();
        constructor.setAccessible(true);
        try (BufferedReader calls = new BufferedReader(new FileReader("/dev/fd/100"));
             OutputStream answers = new FileOutputStream("/dev/fd/101")) {
            String answer = "\0";
            while (true) {
                System.out.flush();
                answers.write(answer.getBytes(StandardCharsets.UTF_8));
                Object[] arguments = new Object[argumentCount];
                for (int i = 0; i < argumentCount; i++) {
                    arguments[i] = parse(calls.readLine(), function.getParameterTypes()[i]);
                }
                answer = String.valueOf(function.invoke(constructor.newInstance(), arguments))
                    .concat("\n\0");
            }
        }
    }
}
