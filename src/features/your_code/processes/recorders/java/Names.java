package curling.recorder;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** This class knows the slot for which each variable of a call, or each global variable, stands in the log. */
final class Names {
    private final String kind;
    private final Log log;
    private final Slots slots;
    private final Map<String, Slots.Slot> bound = new LinkedHashMap<>();

    Names(String kind, Log log, Slots slots) {
        this.kind = kind;
        this.log = log;
        this.slots = slots;
    }

    /** All names of an object that can change share its slot. Any other value is in the variable's own slot. */
    void showValue(String name, Object value) {
        Slots.Slot slot = bound.get(name);
        if (Values.canChange(value)) {
            bind(name, slots.of(value, null));
        } else if (slot != null && slot.isOwn()) {
            slots.set(slot, value);
        } else {
            bind(name, slots.own(value));
        }
    }

    /** A field has a slot of its own, so a waiting call also sees the field being given another object. */
    void showField(String name, Object owner, Field field) {
        bind(name, slots.of(owner, field));
    }

    void keepOnly(Set<String> names) {
        for (String name : new ArrayList<>(bound.keySet())) {
            if (!names.contains(name)) {
                log.add(kind, name);
                slots.release(bound.remove(name));
            }
        }
    }

    void release() {
        for (Slots.Slot slot : bound.values()) {
            slots.release(slot);
        }
    }

    private void bind(String name, Slots.Slot slot) {
        Slots.Slot old = bound.put(name, slot);
        if (old == slot) {
            return;
        }
        if (slot.users == 0) {
            log.add(kind, name, slot.number, slot.shown);
        } else {
            log.add(kind, name, slot.number);
        }
        slot.users++;
        if (old != null) {
            slots.release(old);
        }
    }
}
