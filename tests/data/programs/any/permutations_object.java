// input: sun
import java.util.HashSet;
import java.util.Scanner;
import java.util.Set;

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
    private String letters;
    private Set<Character> used = new HashSet<>();
    private StringBuilder word = new StringBuilder();
    private int count;

    Main(String text) {
        spyVoid("Main", of("text", text), of(), () -> {  // SPY
        this.letters = text;
        });  // SPY
    }

    void arrange() {
        spyVoid("arrange", of(), of("letters", letters, "used", used, "word", word, "count", count), () -> {  // SPY
        if (word.length() == letters.length()) {
            count++;
            System.out.println(count + ": " + word);
            return;
        }
        for (char ch : letters.toCharArray()) {
            if (!used.contains(ch)) {
                used.add(ch);
                word.append(ch);
                arrange();
                word.deleteCharAt(word.length() - 1);  // UNDO
                used.remove(ch);  // UNDO
            }
        }
        });  // SPY
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        new Main(keyboard.next()).arrange();
    }
}
