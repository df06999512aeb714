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
    final char resultType;
    /** These are the names of the visible variables, and the arguments come first. */
    final List<String> names = new ArrayList<>();
    /** These are the names of all of the function's variables. */
    final Set<String> declaredNames = new HashSet<>();
    private final StringBuilder types = new StringBuilder();

    Scope(String text) {
        String[] lines = text.split("\n");
        String[] head = lines[0].split(" ");
        function = head[0];
        definitionLine = Integer.parseInt(head[1]);
        argumentCount = Integer.parseInt(head[2]);
        resultType = head[3].charAt(0);
        for (int index = 1; index < lines.length; index++) {
            String name = lines[index].substring(1);
            declaredNames.add(name);
            if (lines[index].charAt(0) != NOT_VISIBLE) {
                names.add(name);
                types.append(lines[index].charAt(0));
            }
        }
    }

    Object[] readValues(Inbox inbox) {
        Object[] values = new Object[names.size()];
        for (int index = 0; index < values.length; index++) {
            values[index] = inbox.value(types.charAt(index));
        }
        return values;
    }
}
