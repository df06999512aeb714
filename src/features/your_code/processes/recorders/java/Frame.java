package curling.recorder;

import java.lang.reflect.Field;
import java.util.HashSet;
import java.util.Set;

/** A frame keeps the log up to date with what one call can name. */
final class Frame {
    int line;
    Scope scope;
    private final Names names;
    private final boolean isTopLevel;

    Frame(Log log, Slots slots, boolean isTopLevel) {
        names = new Names("var", log, slots);
        this.isTopLevel = isTopLevel;
    }

    /** The arguments of `main` are left out, because there never are any. */
    void show(Scope newScope, Inbox inbox) {
        scope = newScope;
        Object self = inbox.object();
        Object[] values = scope.readValues(inbox);
        Set<String> shown = new HashSet<>();
        for (int index = isTopLevel ? scope.argumentCount : 0; index < scope.names.size(); index++) {
            Object value = values[index];
            if (index < scope.argumentCount || value == null || Members.of(value.getClass()).isData) {
                shown.add(scope.names.get(index));
                names.showValue(scope.names.get(index), value);
            }
        }
        for (Object owner = self; owner != null; owner = Members.of(owner.getClass()).enclosing(owner)) {
            showFields(owner, owner == self, shown);
        }
        names.keepOnly(shown);
    }

    void release() {
        names.release();
    }

    private void showFields(Object owner, boolean isThis, Set<String> shown) {
        for (Field field : Members.of(owner.getClass()).nameableFields) {
            String name = Members.nameOf(field);
            if (scope.declaredNames.contains(name) && isThis) {
                name = "this." + name;
            }
            if (!scope.declaredNames.contains(name) && shown.add(name)) {
                names.showField(name, owner, field);
            }
        }
    }
}
