package curling.recorder;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A scope tells the probe which variables are visible at one stop, and how to decode the values that it is sent. */
final class Scope {
    static final char NOT_VISIBLE = '-';

    final String function;
    final int definitionLine;
    final int argumentCount;
    /** These are the names of the visible variables, and the arguments come first. */
    final List<String> names = new ArrayList<>();
    /** These are the names of all of the function's variables. */
    final Set<String> declaredNames = new HashSet<>();
    /** Each letter begins the signature of a value. `this` is the first of them, and the result is the last. */
    private final StringBuilder types = new StringBuilder("L");

    Scope(long[] letters, int length) {
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < length; index++) {
            text.append((char) letters[index]);
        }
        String[] lines = text.toString().split("\n");
        String[] head = lines[0].split(" ");
        function = head[0];
        definitionLine = Integer.parseInt(head[1]);
        argumentCount = Integer.parseInt(head[2]);
        for (int index = 1; index < lines.length; index++) {
            String name = lines[index].substring(1);
            declaredNames.add(name);
            if (lines[index].charAt(0) != NOT_VISIBLE) {
                names.add(name);
                types.append(lines[index].charAt(0));
            }
        }
        types.append(head[3]);
    }

    boolean returnsValue() {
        return types.charAt(types.length() - 1) != 'V';
    }

    /** The result holds `this` or null, and then a value for each name. */
    Object[] values(long[] numbers, Object[] objects) {
        return decode(numbers, objects, names.size() + 1);
    }

    Object result(long[] numbers, Object[] objects) {
        return decode(numbers, objects, types.length())[types.length() - 1];
    }

    private Object[] decode(long[] numbers, Object[] objects, int count) {
        Object[] values = new Object[count];
        int nextNumber = 0;
        int nextObject = 0;
        for (int index = 0; index < count; index++) {
            char type = types.charAt(index);
            values[index] = type == 'L' || type == '[' ? objects[nextObject++] : boxed(type, numbers[nextNumber++]);
        }
        return values;
    }

    private static Object boxed(char type, long bits) {
        switch (type) {
            case 'Z':
                return bits != 0;
            case 'C':
                return (char) bits;
            case 'F':
                return (float) Double.longBitsToDouble(bits);
            case 'D':
                return Double.longBitsToDouble(bits);
            default:
                return bits;
        }
    }
}
