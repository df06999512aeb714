package curling.recorder;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** This class logs the difference between two snapshots of a slot. */
final class Changes {
    private final Log log;
    private final List<Object> path = new ArrayList<>();

    Changes(Log log) {
        this.log = log;
    }

    void log(int slot, Object old, Object now) {
        if (Objects.equals(old, now)) {
            return;
        }
        if (!haveSameShape(old, now)) {
            log.add("set", slot, now, Node.of(Node.Kind.LIST, path));
        } else if (haveSamePlaces((Node) old, (Node) now)) {
            logItems(slot, (Node) old, (Node) now);
        } else {
            splice(slot, (Node) old, (Node) now);
        }
    }

    private void logItems(int slot, Node old, Node now) {
        for (int index = 0; index < now.size(); index++) {
            if (!Objects.equals(old.item(index), now.item(index))) {
                path.add(index);
                log(slot, old.valueAt(index), now.valueAt(index));
                path.remove(path.size() - 1);
            }
        }
    }

    private void splice(int slot, Node old, Node now) {
        int start = 0;
        int oldEnd = old.size();
        int end = now.size();
        while (start < oldEnd && start < end && Objects.equals(old.item(start), now.item(start))) {
            start++;
        }
        while (start < oldEnd && start < end && Objects.equals(old.item(oldEnd - 1), now.item(end - 1))) {
            oldEnd--;
            end--;
        }
        List<Object> items = new ArrayList<>();
        for (int index = start; index < end; index++) {
            items.add(now.item(index));
        }
        log.add("splice", slot, Node.of(Node.Kind.LIST, items), Node.of(Node.Kind.LIST, path), start, oldEnd - start);
    }

    /** The mark for omitted items has no value that a path could reach, so it must not come or go in a part. */
    private static boolean haveSameShape(Object old, Object now) {
        return old instanceof Node && now instanceof Node
                && ((Node) old).kind == ((Node) now).kind && ((Node) old).isCut == ((Node) now).isCut;
    }

    private static boolean haveSamePlaces(Node old, Node now) {
        if (old.size() != now.size() || now.kind == Node.Kind.SET) {
            return false;
        }
        for (int index = 0; now.hasKeys() && index < now.size(); index++) {
            if (!Objects.equals(old.keyAt(index), now.keyAt(index))) {
                return false;
            }
        }
        return true;
    }
}
