package curling.recorder;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** This class takes the snapshot of one value, within the limits on its size and depth. */
final class Values {
    private static final int MOST_ELEMENTS = 10_000;
    /** An array takes one of these levels and anything else takes several, so objects are shown five deep. */
    private static final int MOST_LEVELS = 20;
    private static final int LEVELS_OF_COLLECTION = 3;
    private static final int LEVELS_OF_OBJECT = 4;
    private static final Set<Class<?>> BOXES = Set.of(Integer.class, Long.class, Short.class, Byte.class,
            Double.class, Float.class, Boolean.class, Character.class);

    private final List<Object> open = new ArrayList<>();
    private int room = MOST_ELEMENTS;
    /** No dimension of the array that is being read keeps more items than this. */
    private int side = MOST_ELEMENTS;

    private Values() {}

    static Object snapshot(Object value) {
        return new Values().read(value, 0);
    }

    static boolean canChange(Object value) {
        return !(value == null || BOXES.contains(value.getClass()) || value instanceof String || value instanceof Enum
                || value instanceof BigInteger || value instanceof BigDecimal);
    }

    private Object read(Object value, int level) {
        int roomBefore = room;
        Object snapshot = value == null || BOXES.contains(value.getClass()) ? value : readObject(value, level);
        room = Math.min(room, roomBefore - 1);
        return snapshot;
    }

    private Object readObject(Object value, int level) {
        Object plain = plain(value);
        if (plain != null) {
            return plain;
        }
        if (level >= MOST_LEVELS || isOpen(value)) {
            return described(value);
        }
        open.add(value);
        try {
            return container(value, level);
        } catch (ConcurrentModificationException staleView) {
            return described(value);
        } finally {
            open.remove(open.size() - 1);
        }
    }

    /** The result is null if the value has parts. A class that the learner could extend must match exactly. */
    private static Object plain(Object value) {
        Class<?> type = value.getClass();
        if (type == String.class || type == StringBuilder.class || type == StringBuffer.class) {
            return text((CharSequence) value);
        } else if (value instanceof Enum) {
            return new Node.Word("text", ((Enum<?>) value).name());
        } else if (type == BigInteger.class) {
            return whole((BigInteger) value);
        } else if (type == BigDecimal.class) {
            return new Node.Word("number", value.toString());
        } else if (type == AtomicInteger.class || type == AtomicLong.class) {
            return ((Number) value).longValue();
        } else if (type == AtomicBoolean.class) {
            return ((AtomicBoolean) value).get();
        } else if (value instanceof Throwable) {
            return new Node.Word("text", Failures.describe((Throwable) value));
        }
        return null;
    }

    private static Object text(CharSequence text) {
        if (text.length() <= MOST_ELEMENTS) {
            return text.toString();
        }
        return new Node.Word("text", Json.shortened(text) + " (" + text.length() + " characters)");
    }

    private static Object whole(BigInteger number) {
        if (number.bitLength() < Long.SIZE) {
            return number.longValue();
        }
        if (number.bitLength() > 3 * MOST_ELEMENTS) {
            return new Node.Word("text", "<BigInteger of " + number.bitLength() + " bits>");
        }
        return new Node.Word("number", number.toString());
    }

    private Object container(Object value, int level) {
        if (value.getClass().isArray()) {
            return array(value, level + 1);
        }
        if (value.getClass() == BitSet.class) {
            return items(Node.Kind.SET, ((BitSet) value).stream().iterator(), level);
        }
        if (Containers.isReadable(value)) {
            return libraryContainer(value, level + LEVELS_OF_COLLECTION);
        }
        Members members = Members.of(value.getClass());
        if (!members.isStruct) {
            return described(value);
        }
        List<Object> entries = new ArrayList<>();
        for (Field field : members.fields) {
            if (room > 0) {
                entries.add(Node.entry(field.getName(), read(Members.read(field, value), level + LEVELS_OF_OBJECT)));
            }
        }
        return new Node(Node.Kind.STRUCT, entries.toArray(), entries.size() < members.fields.size());
    }

    private Node libraryContainer(Object value, int level) {
        if (value instanceof Map) {
            return items(Node.Kind.MAP, ((Map<?, ?>) value).entrySet().iterator(), level);
        }
        if (value instanceof Map.Entry) {
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) value;
            Object[] parts = {read(entry.getKey(), level), read(entry.getValue(), level)};
            return new Node(Node.Kind.TUPLE, parts, false);
        }
        Node.Kind kind = value instanceof Set ? Node.Kind.SET : Node.Kind.LIST;
        Node node = items(kind, ((Collection<?>) value).iterator(), level);
        if (value instanceof PriorityQueue) {
            return inOrderOfRemoval((PriorityQueue<?>) value, node);
        }
        return value instanceof Set && !(value instanceof SortedSet) ? node.sorted(Node::compare) : node;
    }

    /** A queue stays in the order of its heap, with its head first, if only the learner's code could sort it. */
    private static Node inOrderOfRemoval(PriorityQueue<?> queue, Node heap) {
        Object head = queue.peek();
        if (heap.isCut || head == null || !BOXES.contains(head.getClass()) && !(head instanceof String)) {
            return heap;
        }
        if (queue.comparator() == Collections.reverseOrder()) {
            return heap.sorted(Collections.reverseOrder(Node::compare));
        }
        return queue.comparator() == null ? heap.sorted(Node::compare) : heap;
    }

    private Node items(Node.Kind kind, Iterator<?> source, int level) {
        List<Object> items = new ArrayList<>();
        while (room > 0 && source.hasNext()) {
            Object item = source.next();
            if (kind == Node.Kind.MAP) {
                Map.Entry<?, ?> entry = (Map.Entry<?, ?>) item;
                items.add(Node.entry(read(entry.getKey(), level), read(entry.getValue(), level)));
            } else {
                items.add(read(item, level));
            }
        }
        return new Node(kind, items.toArray(), source.hasNext());
    }

    private Node array(Object array, int level) {
        int outerSide = side;
        boolean isRow = open.size() > 1 && open.get(open.size() - 2).getClass().getComponentType() == array.getClass();
        if (!isRow) {
            side = sideOfCorner(array);
        }
        int length = Array.getLength(array);
        int kept = Math.max(0, Math.min(length, Math.min(side, room)));
        Object items;
        if (array instanceof Object[]) {
            List<Object> parts = new ArrayList<>();
            while (parts.size() < kept && room > 0) {
                parts.add(read(((Object[]) array)[parts.size()], level));
            }
            items = parts.toArray();
        } else {
            items = Array.newInstance(array.getClass().getComponentType(), kept);
            System.arraycopy(array, 0, items, 0, kept);
            room -= kept;
        }
        side = outerSide;
        return new Node(Node.Kind.LIST, items, Array.getLength(items) < length);
    }

    /** A large array keeps a corner that is as square as its shape allows. Its first rows give that shape. */
    private int sideOfCorner(Object array) {
        List<Integer> lengths = new ArrayList<>();
        Object row = array;
        while (row != null) {
            int length = Array.getLength(row);
            lengths.add(Math.max(1, length));
            row = length > 0 && row.getClass().getComponentType().isArray() ? ((Object[]) row)[0] : null;
            row = lengths.size() < MOST_LEVELS ? row : null;
        }
        lengths.sort(null);
        double left = room;
        for (int index = 0; index < lengths.size(); index++) {
            double even = Math.pow(left, 1.0 / (lengths.size() - index));
            if (lengths.get(index) > even) {
                return (int) even;
            }
            left /= lengths.get(index);
        }
        return MOST_ELEMENTS;
    }

    private boolean isOpen(Object value) {
        for (Object outer : open) {
            if (outer == value) {
                return true;
            }
        }
        return false;
    }

    private static Node.Word described(Object value) {
        return new Node.Word("text", "<" + Members.of(value.getClass()).name + ">");
    }
}
