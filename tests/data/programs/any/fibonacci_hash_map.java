// input: 10
import java.io.*;
import java.util.*;

public class Main {
    static String js(Object v) {  // SPY
        if (v instanceof CharSequence || v instanceof Character) return "\"" + v + "\"";  // SPY
        java.util.List<String> parts = new java.util.ArrayList<>();  // SPY
        if (v instanceof java.util.Map) {  // SPY
            ((java.util.Map<?, ?>) v).forEach((k, x) -> parts.add("\"" + k + "\":" + js(x)));  // SPY
            return "{" + String.join(",", parts) + "}";  // SPY
        }  // SPY
        if (v instanceof java.util.Set) v = new java.util.TreeSet<Object>((java.util.Set<?>) v);  // SPY
        if (v instanceof java.util.Collection) v = ((java.util.Collection<?>) v).toArray();  // SPY
        if (v == null || !v.getClass().isArray()) return String.valueOf(v);  // SPY
        for (int i = 0; i < java.lang.reflect.Array.getLength(v); i++) parts.add(js(java.lang.reflect.Array.get(v, i)));  // SPY
        return parts.toString();  // SPY
    }  // SPY
    static String of(Object... pairs) {  // SPY
        java.util.Map<Object, Object> fields = new java.util.LinkedHashMap<>();  // SPY
        for (int i = 0; i < pairs.length; i += 2) fields.put(pairs[i], pairs[i + 1]);  // SPY
        return js(fields);  // SPY
    }  // SPY
    static <T> T spy(String name, String arguments, String sees, java.util.function.Supplier<T> body) {  // SPY
        System.err.println("{\"call\":" + js(name) + ",\"arguments\":" + arguments + ",\"sees\":" + sees + "}");  // SPY
        T value = body.get();  // SPY
        System.err.println("{\"return\":" + js(name) + ",\"value\":" + js(value) + "}");  // SPY
        return value;  // SPY
    }  // SPY
    static void spyVoid(String n, String a, String s, Runnable r) { spy(n, a, s, () -> { r.run(); return null; }); }  // SPY
    static Map<Integer, Long> cache = new HashMap<>();

    static long fib(int n) {
        return spy("fib", of("n", n), of("cache", cache), () -> {  // SPY
        if (n < 2) {
            return (long) n;
        }
        if (cache.containsKey(n)) {
            return cache.get(n);
        }
        long value = fib(n - 1) + fib(n - 2);
        cache.put(n, value);
        return value;
        });  // SPY
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(reader.readLine().trim());
        System.out.printf("fib(%d) = %d%n", n, fib(n));
    }
}
