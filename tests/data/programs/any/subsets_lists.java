// input: 3\n1 2 3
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
    static void backtrack(List<List<Integer>> result, List<Integer> temp, int[] nums, int start) {
        spyVoid("backtrack", of("result", result, "temp", temp, "nums", nums, "start", start), of(), () -> {  // SPY
        result.add(new ArrayList<>(temp));
        for (int i = start; i < nums.length; i++) {
            temp.add(nums[i]);
            backtrack(result, temp, nums, i + 1);
            temp.remove(temp.size() - 1);  // UNDO
        }
        });  // SPY
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] nums = new int[in.nextInt()];
        for (int i = 0; i < nums.length; i++) nums[i] = in.nextInt();
        List<List<Integer>> result = new ArrayList<>();
        backtrack(result, new ArrayList<>(), nums, 0);
        System.out.println(result);
    }
}
