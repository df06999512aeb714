// input: 4
import java.util.Arrays;
import java.util.Scanner;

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
    static int n;
    static int[] queen;
    static boolean[] column, rising, falling;

    static boolean place(int row) {
        return spy("place", of("row", row), of("queen", queen, "column", column, "rising", rising), () -> {  // SPY
        if (row == n) return true;
        for (int c = 0; c < n; c++) {
            if (column[c] || rising[row + c] || falling[row - c + n]) continue;
            queen[row] = c;
            column[c] = true;
            rising[row + c] = true;
            falling[row - c + n] = true;
            if (place(row + 1)) return true;
            column[c] = false;  // UNDO
            rising[row + c] = false;  // UNDO
            falling[row - c + n] = false;  // UNDO
        }
        return false;
        });  // SPY
    }

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        queen = new int[n];
        column = new boolean[n];
        rising = new boolean[2 * n];
        falling = new boolean[2 * n];
        System.out.println(place(0) ? Arrays.toString(queen) : "none");
    }
}
