package curling.recorder;

import java.util.Locale;

/** This class writes records and snapshots in the log's format. */
final class Json {
    private static final int LONGEST_DESCRIPTION = 1000;
    private static final char REPLACEMENT = '\uFFFD';

    private final StringBuilder text = new StringBuilder();

    private Json() {}

    static String record(Object... parts) {
        Json json = new Json();
        json.addValue(new Node(Node.Kind.LIST, parts, false));
        return json.text.append('\n').toString();
    }

    static String shortened(CharSequence text) {
        boolean fits = text.length() <= LONGEST_DESCRIPTION;
        return fits ? text.toString() : text.subSequence(0, LONGEST_DESCRIPTION) + "...";
    }

    private void addValue(Object value) {
        if (value instanceof Node) {
            addNode((Node) value);
        } else if (value instanceof Node.Word) {
            addWord(((Node.Word) value).key, ((Node.Word) value).text);
        } else if (value instanceof String) {
            addString((String) value);
        } else if (value instanceof Character) {
            addWord("char", value.toString());
        } else if (value instanceof Number && !Double.isFinite(((Number) value).doubleValue())) {
            addWord("number", value.toString().replace("NaN", "nan").replace("Infinity", "inf"));
        } else {
            text.append(value);
        }
    }

    private void addNode(Node node) {
        if (node.kind != Node.Kind.LIST) {
            text.append("{\"").append(node.kind.name().toLowerCase(Locale.ROOT)).append("\":");
        }
        text.append('[');
        for (int index = 0; index < node.size(); index++) {
            text.append(index > 0 ? "," : "");
            addValue(node.item(index));
        }
        if (node.isCut) {
            text.append(node.size() > 0 ? "," : "").append("{\"omitted\":0}");
        }
        text.append(node.kind == Node.Kind.LIST ? "]" : "]}");
    }

    private void addWord(String key, String word) {
        text.append("{\"").append(key).append("\":");
        addString(word);
        text.append('}');
    }

    /** UTF-8 cannot hold half of a surrogate pair. */
    private void addString(String string) {
        text.append('"');
        for (int index = 0; index < string.length(); index = string.offsetByCodePoints(index, 1)) {
            int letter = string.codePointAt(index);
            if (letter == '"' || letter == '\\') {
                text.append('\\').append((char) letter);
            } else if (letter == '\n') {
                text.append("\\n");
            } else if (letter < ' ') {
                text.append(letter < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(letter));
            } else {
                text.appendCodePoint(Character.getType(letter) == Character.SURROGATE ? REPLACEMENT : letter);
            }
        }
        text.append('"');
    }
}
