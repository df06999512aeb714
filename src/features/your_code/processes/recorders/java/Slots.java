package curling.recorder;

import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;

/** This class holds the slots that have a name, and logs their changes. */
final class Slots {
    /** A slot holds an object, a field of an object, or the plain value of one variable. */
    static final class Slot {
        int number;
        int users;
        /** This snapshot is what the log says that the slot holds. */
        Object shown;
        private final Object owner;
        private final Field field;

        private Slot(Object owner, Field field) {
            this.owner = owner;
            this.field = field;
        }

        boolean isOwn() {
            return owner == null;
        }

        private Object value() {
            return field == null ? owner : Members.read(field, owner);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Slot && ((Slot) other).owner == owner && ((Slot) other).field == field;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(owner) + System.identityHashCode(field);
        }
    }

    private final Changes changes;
    private final Map<Slot, Slot> shared = new LinkedHashMap<>();
    private final Deque<Integer> freeNumbers = new ArrayDeque<>();
    private int nextNumber;

    Slots(Log log) {
        changes = new Changes(log);
    }

    /** The field is null for the slot of the object itself. */
    Slot of(Object owner, Field field) {
        Slot slot = new Slot(owner, field);
        Slot known = shared.putIfAbsent(slot, slot);
        return known != null ? known : filled(slot, slot.value());
    }

    Slot own(Object value) {
        return filled(new Slot(null, null), value);
    }

    void set(Slot slot, Object value) {
        Object snapshot = Values.snapshot(value);
        changes.log(slot.number, slot.shown, snapshot);
        slot.shown = snapshot;
    }

    void update() {
        for (Slot slot : shared.keySet()) {
            set(slot, slot.value());
        }
    }

    void release(Slot slot) {
        slot.users--;
        if (slot.users == 0) {
            shared.remove(slot);
            freeNumbers.push(slot.number);
        }
    }

    private Slot filled(Slot slot, Object value) {
        slot.number = freeNumbers.isEmpty() ? nextNumber++ : freeNumbers.pop();
        slot.shown = Values.snapshot(value);
        return slot;
    }
}
