package curling.recorder;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** A node is the snapshot of a container. Its items are nodes, words, strings, boxes or null. */
final class Node {
    enum Kind { LIST, TUPLE, SET, MAP, STRUCT }

    /** A word is a value that the log holds as an object with one text, such as {"number": "nan"}. */
    static final class Word {
        final String key;
        final String text;

        Word(String key, String text) {
            this.key = key;
            this.text = text;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Word && ((Word) other).key.equals(key) && ((Word) other).text.equals(text);
        }

        @Override
        public int hashCode() {
            return text.hashCode();
        }
    }

    final Kind kind;
    /** This tells whether further items were left out. */
    final boolean isCut;
    /** This array may be one of primitives, which is quick to copy and to compare. */
    private final Object items;

    Node(Kind kind, Object items, boolean isCut) {
        this.kind = kind;
        this.items = items;
        this.isCut = isCut;
    }

    static Node of(Kind kind, List<Object> items) {
        return new Node(kind, items.toArray(), false);
    }

    static Node entry(Object key, Object value) {
        return new Node(Kind.LIST, new Object[] {key, value}, false);
    }

    /** This order sorts a set. It leaves words, such as the constants of an enum, as they come. */
    static int compare(Object first, Object second) {
        if (first == null || second == null) {
            return Boolean.compare(first != null, second != null);
        }
        if (first.getClass() != second.getClass()) {
            return first.getClass().getName().compareTo(second.getClass().getName());
        }
        if (first instanceof Node) {
            return ((Node) first).compareItems((Node) second);
        }
        @SuppressWarnings("unchecked")
        int order = first instanceof Word ? 0 : ((Comparable<Object>) first).compareTo(second);
        return order;
    }

    int size() {
        return Array.getLength(items);
    }

    Object item(int index) {
        return items instanceof Object[] ? ((Object[]) items)[index] : Array.get(items, index);
    }

    boolean hasKeys() {
        return kind == Kind.MAP || kind == Kind.STRUCT;
    }

    Object keyAt(int index) {
        return ((Node) item(index)).item(0);
    }

    Object valueAt(int index) {
        return hasKeys() ? ((Node) item(index)).item(1) : item(index);
    }

    Node sorted(Comparator<Object> order) {
        Object[] copy = ((Object[]) items).clone();
        Arrays.sort(copy, order);
        return new Node(kind, copy, isCut);
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Node)) {
            return false;
        }
        Node node = (Node) other;
        return node.kind == kind && node.isCut == isCut && Objects.deepEquals(node.items, items);
    }

    @Override
    public int hashCode() {
        return size();
    }

    private int compareItems(Node other) {
        for (int index = 0; index < size() && index < other.size(); index++) {
            int order = compare(item(index), other.item(index));
            if (order != 0) {
                return order;
            }
        }
        return Integer.compare(size(), other.size());
    }
}
