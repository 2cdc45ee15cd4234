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
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * Runs the classes in this folder, as a program or as a function to call; see runner.h.
 * It is Java 8. Usage: Driver [FILE_STEM [FUNCTION RETURNS ARGUMENT_COUNT]]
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
            if (words.length == 1) {
                runMain(findMain(words[0]));
            } else if (words.length > 1) {
                answerCalls(words[1], Integer.parseInt(words[3]));
            }
        } catch (InvocationTargetException error) {
            Throwable cause = error.getCause();
            cause.setStackTrace(Arrays.stream(cause.getStackTrace())
                .filter(frame -> !frame.getClassName().matches("takeaway\\..*|.*\\.reflect\\..*"))
                .toArray(StackTraceElement[]::new));
            throw cause;
        }
    }

    private static Class<?> classNamed(String name) throws ClassNotFoundException {
        return Class.forName(name, false, Driver.class.getClassLoader());
    }

    private static Object newInstance(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** Judges look in Main first, and java in the class that is named after the file. */
    private static Method findMain(String fileStem) throws ReflectiveOperationException {
        List<String> files = new ArrayList<>(Arrays.asList(new File(".").list()));
        files.sort(null);
        files.addAll(0, Arrays.asList("Main.class", fileStem + ".class"));
        // Since Java 25, main need not be static or have a parameter.
        for (Class<?>[] parameters : new Class<?>[][] {{String[].class}, {}}) {
            for (String file : files) {
                if (!file.endsWith(".class") || !new File(file).exists()) {
                    continue;
                }
                for (Method method : classNamed(file.replace(".class", "")).getDeclaredMethods()) {
                    if (method.getName().equals("main")
                        && Arrays.equals(method.getParameterTypes(), parameters)) {
                        return method;
                    }
                }
            }
        }
        throw new NoSuchMethodException("no class has a method main");
    }

    private static void runMain(Method main) throws ReflectiveOperationException {
        main.setAccessible(true);
        boolean isStatic = Modifier.isStatic(main.getModifiers());
        main.invoke(isStatic ? null : newInstance(main.getDeclaringClass()),
                    Arrays.copyOf(new Object[] {new String[0]}, main.getParameterCount()));
    }

    /** Null if there is none. Of overloads with as many arguments, a public one is the site's. */
    private static Method findFunction(String name, int argumentCount)
        throws ClassNotFoundException {
        if (!new File("Solution.class").exists()) {
            return null;
        }
        Method found = null;
        for (Method method : classNamed("Solution").getDeclaredMethods()) {
            if (method.getName().equals(name) && method.getParameterCount() == argumentCount
                && (found == null || Modifier.isPublic(method.getModifiers()))) {
                found = method;
            }
        }
        return found;
    }

    private static Object parse(String line, Type type) {
        String name = type.getTypeName();
        boolean isLong = name.contains("long") || name.contains("Long");
        if (!line.startsWith("[")) {
            return isLong ? (Object) Long.valueOf(line) : (Object) Integer.valueOf(line);
        }
        String items = line.substring(1, line.length() - 1);
        LongStream numbers = Arrays.stream(items.isEmpty() ? new String[0] : items.split(","))
            .mapToLong(Long::parseLong);
        if (name.endsWith("[]")) {
            return isLong ? numbers.toArray() : numbers.mapToInt(Math::toIntExact).toArray();
        }
        return numbers.mapToObj(each -> isLong ? (Object) each : (Object) Math.toIntExact(each))
            .collect(Collectors.toCollection(ArrayList::new));
    }

    private static void answerCalls(String name, int argumentCount) throws Exception {
        try (BufferedReader calls = new BufferedReader(new FileReader("/proc/self/fd/100"));
             OutputStream answers = new FileOutputStream("/proc/self/fd/101")) {
            Method function = findFunction(name, argumentCount);
            if (function == null) {
                answers.write("misfit".getBytes(StandardCharsets.UTF_8));
                return;
            }
            function.setAccessible(true);
            Type[] types = function.getGenericParameterTypes();
            String answer = "\0";
            while (true) {
                System.out.flush();
                answers.write(answer.getBytes(StandardCharsets.UTF_8));
                Object[] arguments = new Object[argumentCount];
                for (int i = 0; i < argumentCount; i++) {
                    arguments[i] = parse(calls.readLine(), types[i]);
                }
                Object solution = newInstance(function.getDeclaringClass());
                answer = String.valueOf(function.invoke(solution, arguments)).concat("\n\0");
            }
        }
    }
}
