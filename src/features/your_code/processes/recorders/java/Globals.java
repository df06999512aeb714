package curling.recorder;

import java.lang.reflect.Field;
import java.util.LinkedHashMap;
import java.util.Map;

/** This class keeps the log up to date with the static fields. */
final class Globals {
    private final Names names;
    private final Map<String, Field> fields = new LinkedHashMap<>();

    Globals(Log log, Slots slots) {
        names = new Names("global", log, slots);
    }

    /** A field has its class in its name only if the plain name is taken. */
    void add(Class<?> type) {
        for (Field field : Members.of(type).staticFields) {
            if (fields.putIfAbsent(field.getName(), field) != null) {
                fields.put(Members.of(type).name + "." + field.getName(), field);
            }
        }
    }

    void show() {
        for (Map.Entry<String, Field> entry : fields.entrySet()) {
            try {
                names.showValue(entry.getKey(), Members.read(entry.getValue(), null));
            } catch (NoClassDefFoundError initializerHasFailed) {
                // The field cannot change any more.
            }
        }
    }
}
