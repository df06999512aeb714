package curling.recorder;

import java.lang.reflect.Field;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** This class decides whether a container can be walked without running the learner's code or changing anything. */
final class Containers {
    private static final Set<String> METHODS_USED = Set.of(
            "iterator", "listIterator", "entrySet", "size", "isEmpty", "peek", "comparator", "getKey", "getValue");

    /** These classes hold their items themselves, or are views that read them directly. */
    private static final Pattern DIRECT = Pattern.compile("java\\.util\\.("
            + "(ArrayList|HashMap|LinkedHashMap|Hashtable|EnumMap|IdentityHashMap|ImmutableCollections)(\\$\\w+)?"
            + "|LinkedList|ArrayDeque|Vector|Stack|PriorityQueue|HashSet|LinkedHashSet|RegularEnumSet|JumboEnumSet"
            + "|TreeMap(\\$Entry|\\$EntrySet|\\$Values)?|Arrays\\$ArrayList|AbstractMap\\$Simple\\w+|KeyValueHolder"
            + "|Collections\\$(Empty|Singleton|Copies)\\w+"
            + "|concurrent\\.(ConcurrentHashMap|ConcurrentLinked\\w+|CopyOnWriteArray\\w+|\\w+Blocking(Queue|Deque)))");

    /** These classes pass each request on to another container, which may be the learner's, or may compare keys. */
    private static final Pattern WRAPPER = Pattern.compile("java\\.util\\.("
            + "TreeSet|TreeMap\\$KeySet|Collections\\$(Unmodifiable|Synchronized)\\w+)");

    private static final ClassValue<Object> ACCESS = new ClassValue<>() {
        /** The result is true, false, or the field that holds the wrapped container. */
        @Override
        protected Object computeValue(Class<?> type) {
            Members members = Members.of(type);
            if (members.declaresAny(METHODS_USED)) {
                return false;
            }
            String name = members.libraryClass.getName();
            if (WRAPPER.matcher(name).matches()) {
                return wrappedField(members.libraryClass);
            }
            return DIRECT.matcher(name).matches();
        }
    };

    private Containers() {}

    static boolean isReadable(Object value) {
        if (!(value instanceof Collection || value instanceof Map || value instanceof Map.Entry)) {
            return false;
        }
        Object access = ACCESS.get(value.getClass());
        return access instanceof Field ? isReadable(Members.read((Field) access, value)) : (Boolean) access;
    }

    private static Object wrappedField(Class<?> wrapper) {
        for (Class<?> type = wrapper; type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (Set.of("c", "m").contains(field.getName()) && field.trySetAccessible()) {
                    return field;
                }
            }
        }
        return false;
    }
}
