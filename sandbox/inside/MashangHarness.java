// Calls the candidate's Java for one case (CONTRIBUTING.md, "The harness").
// It works by reflection, so List<Integer> may stand for int[]. Lambdas and `+` on strings would slow start-up.
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

class MashangHarness {
    static final int MOST_NODES = 1_000_000; // more than any task has, so it is a cycle
    static final int DEEPEST = 20; // of lists within lists
    static final int FRAMES_SHOWN = 20;
    static final StringBuilder out = new StringBuilder();
    static String in;
    static int at = 1;

    public static void main(String[] ignored) throws Exception {
        in = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
        PrintStream printed = System.out, errors = System.err;
        if (in.charAt(0) == '1') {
            System.setOut(new PrintStream(OutputStream.nullOutputStream()));
            System.setErr(System.out);
        }
        try {
            solve((List<?>) read());
        } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
            printed.flush();
            report(thrown.getCause(), errors);
            System.exit(1);
        } catch (ReflectiveOperationException | IllegalArgumentException | ClassCastException misfit) {
            out.setLength(0);
            out.append("missing");
        }
        try (OutputStream file = new FileOutputStream("/tmp/.result")) {
            file.write(out.toString().getBytes(StandardCharsets.UTF_8));
        }
        printed.flush();
        System.exit(0); // their threads may still be running
    }

    static void report(Throwable error, PrintStream errors) {
        errors.println(error);
        int shown = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            boolean theirs = frame.getModuleName() == null && !frame.getClassName().startsWith("Mashang");
            if (theirs && shown++ < FRAMES_SHOWN) errors.println("\tat ".concat(frame.toString()));
        }
    }

    static void solve(List<?> given) throws ReflectiveOperationException {
        Class<?> owner = Class.forName(MashangPlan.OWNER);
        Map<String, Method> methods = new HashMap<>();
        for (String[] each : MashangPlan.METHODS) {
            methods.put(each[0], find(owner.getDeclaredMethods(), each[1], Integer.parseInt(each[2])));
        }
        if (!MashangPlan.IS_CLASS) {
            Method method = methods.get(MashangPlan.METHODS[0][0]);
            boolean alone = Modifier.isStatic(method.getModifiers());
            Object instance = alone ? null : find(owner.getDeclaredConstructors(), owner.getName(), 0).newInstance();
            write(method.invoke(instance, arguments(method, given, 0)), 0);
            return;
        }
        List<?> first = (List<?>) given.get(0);
        Constructor<?> constructor = find(owner.getDeclaredConstructors(), owner.getName(), first.size() - 1);
        Object instance = constructor.newInstance(arguments(constructor, first, 1));
        out.append("[null");
        for (Object each : given.subList(1, given.size())) {
            List<?> call = (List<?>) each;
            Method method = methods.get(call.get(0));
            Object result = method.invoke(instance, arguments(method, call, 1));
            out.append(',');
            write(MashangPlan.VOID.contains(call.get(0)) ? null : result, 0);
        }
        out.append(']');
    }

    /** A helper may share the name, so a public one comes first. */
    static <T extends Executable> T find(T[] all, String name, int count) throws NoSuchMethodException {
        T found = null;
        for (T each : all) {
            if (!each.getName().equals(name) || each.getParameterCount() != count) continue;
            if (found == null || Modifier.isPublic(each.getModifiers())) found = each;
        }
        if (found == null) throw new NoSuchMethodException();
        found.setAccessible(true);
        return found;
    }

    static Object[] arguments(Executable target, List<?> values, int skip) throws ReflectiveOperationException {
        Type[] types = target.getGenericParameterTypes();
        Object[] built = new Object[types.length];
        for (int i = 0; i < types.length; i++) built[i] = build(types[i], values.get(skip + i));
        return built;
    }

    static Object build(Type type, Object value) throws ReflectiveOperationException {
        if (type == int.class || type == Integer.class) return Integer.valueOf((String) value);
        if (type == long.class || type == Long.class) return Long.valueOf((String) value);
        if (type == double.class || type == Double.class) return Double.valueOf((String) value);
        if (type == boolean.class || type == Boolean.class) return Boolean.valueOf((String) value);
        if (type == String.class) return value;
        if (value instanceof Map) {
            Type[] of = ((ParameterizedType) type).getActualTypeArguments();
            Map<Object, Object> map = new LinkedHashMap<>();
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                map.put(build(of[0], entry.getKey()), build(of[1], entry.getValue()));
            }
            return map;
        }
        List<?> items = (List<?>) value;
        if (type instanceof ParameterizedType) {
            List<Object> list = new ArrayList<>();
            for (Object item : items) list.add(build(((ParameterizedType) type).getActualTypeArguments()[0], item));
            return list;
        }
        Class<?> itemType = ((Class<?>) type).getComponentType();
        if (itemType == null) return nodes((Class<?>) type, items);
        Object array = Array.newInstance(itemType, items.size());
        for (int i = 0; i < items.size(); i++) Array.set(array, i, build(itemType, items.get(i)));
        return array;
    }

    static Field field(Class<?> type, String name) throws NoSuchFieldException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    static Field[] links(Class<?> type) throws NoSuchFieldException {
        if (type.getName().endsWith("ListNode")) return new Field[] {field(type, "next")};
        return new Field[] {field(type, "left"), field(type, "right")};
    }

    /** A linked list is laid out as a tree whose nodes have one child. */
    static Object nodes(Class<?> type, List<?> items) throws ReflectiveOperationException {
        Constructor<?> constructor = find(type.getDeclaredConstructors(), type.getName(), 1);
        List<Object> nodes = new ArrayList<>();
        for (Object item : items) nodes.add(item == null ? null : constructor.newInstance(build(int.class, item)));
        Field[] links = links(type);
        int child = 1;
        for (Object node : nodes) {
            for (Field link : links) if (node != null && child < nodes.size()) link.set(node, nodes.get(child++));
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    /** JSON without spaces. Numbers and booleans stay text until their type is known. */
    static Object read() {
        char first = in.charAt(at++);
        if (first == '[' || first == '{') {
            List<Object> list = new ArrayList<>();
            while (in.charAt(at) != ']' && in.charAt(at) != '}') {
                list.add(read());
                if (in.charAt(at) == ',' || in.charAt(at) == ':') at++;
            }
            at++;
            if (first == '[') return list;
            Map<Object, Object> map = new LinkedHashMap<>();
            for (int i = 0; i < list.size(); i += 2) map.put(list.get(i), list.get(i + 1));
            return map;
        }
        if (first != '"') {
            int start = at - 1;
            while (",]}".indexOf(in.charAt(at)) < 0) at++;
            return first == 'n' ? null : in.substring(start, at);
        }
        StringBuilder text = new StringBuilder();
        for (char c; (c = in.charAt(at++)) != '"'; text.append(c)) {
            if (c != '\\') continue;
            int escape = "\"\\bfnrt".indexOf(in.charAt(at++));
            c = escape >= 0 ? "\"\\\b\f\n\r\t".charAt(escape) : (char) Integer.parseInt(in, at, at += 4, 16);
        }
        return text.toString();
    }

    static void write(Object value, int depth) throws ReflectiveOperationException {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            out.append(value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            writeText(value.toString());
        } else if (depth > DEEPEST) {
            writeOther("a value that contains itself");
        } else if (value instanceof Map) {
            out.append('{');
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                writeText(String.valueOf(entry.getKey()));
                out.append(':');
                writeItem(entry.getValue(), depth);
            }
            close('}');
        } else if (value instanceof List || value instanceof Queue) {
            out.append('[');
            for (Object item : (Iterable<?>) value) writeItem(item, depth);
            close(']');
        } else if (value.getClass().isArray()) {
            out.append('[');
            for (int i = 0, size = Array.getLength(value); i < size; i++) writeItem(Array.get(value, i), depth);
            close(']');
        } else if (List.of("ListNode", "TreeNode").contains(value.getClass().getSimpleName())) {
            writeNodes(value, depth);
        } else {
            writeOther("a ".concat(value.getClass().getSimpleName()));
        }
    }

    static void writeNodes(Object first, int depth) throws ReflectiveOperationException {
        Field[] links = links(first.getClass());
        Field val = field(first.getClass(), "val");
        List<Object> nodes = new ArrayList<>(List.of(first));
        for (int i = 0; i < nodes.size(); i++) {
            if (nodes.size() > MOST_NODES * links.length) {
                writeOther("nodes that form a cycle");
                return;
            }
            for (Field link : links) if (nodes.get(i) != null) nodes.add(link.get(nodes.get(i)));
        }
        out.append(links.length == 1 ? "{\"$ListNode\":[" : "{\"$TreeNode\":[");
        for (Object node : nodes.subList(0, nodes.size() - 1)) writeItem(node == null ? null : val.get(node), depth);
        close(']');
        out.append('}');
    }

    static void writeItem(Object item, int depth) throws ReflectiveOperationException {
        write(item, depth + 1);
        out.append(',');
    }

    static void close(char bracket) {
        if (out.charAt(out.length() - 1) == ',') out.setLength(out.length() - 1);
        out.append(bracket);
    }

    static void writeOther(String what) {
        out.append("{\"$other\":");
        writeText(what);
        out.append('}');
    }

    static void writeText(String text) {
        out.append('"');
        for (char c : text.toCharArray()) {
            if (c < ' ') out.append(c < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(c));
            else out.append(c == '"' || c == '\\' ? "\\" : "").append(c);
        }
        out.append('"');
    }
}
