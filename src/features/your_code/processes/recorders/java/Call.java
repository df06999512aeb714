package curling.recorder;

import com.sun.jdi.IncompatibleThreadStateException;
import com.sun.jdi.LocalVariable;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.StackFrame;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.Value;
import java.util.Map;

/** A call is a running routine as the debugger sees it. */
final class Call {
    final Routine routine;
    final ThreadReference thread;
    /** The depth counts all frames of the thread up to this one, those of the library too. */
    final int depth;
    final ObjectReference self;
    final boolean isTopLevel;
    /** This tells that an exception, which may have ended the call, was thrown since its last stop. */
    boolean isInDoubt;
    /** These values of its variables hold as long as no stretch that changes them has begun. */
    Map<LocalVariable, Value> values = Map.of();
    boolean valuesAreStale = true;
    private int lastLine;
    private long lastIndex;
    private boolean hasJustArrived;

    Call(Routine routine, ThreadReference thread, int depth, ObjectReference self, boolean isTopLevel) {
        this.routine = routine;
        this.thread = thread;
        this.depth = depth;
        this.self = self;
        this.isTopLevel = isTopLevel;
    }

    /** A `for` line runs its update and jumps back to its condition, and that counts as one beginning. */
    boolean beginsLine(int line, long index) {
        if (!routine.lineStops.contains(index)) {
            return false;
        }
        boolean arrives = line != lastLine || routine.loopUpdates.contains(index);
        boolean loops = index == lastIndex || index < lastIndex && !hasJustArrived;
        lastLine = line;
        lastIndex = index;
        hasJustArrived = arrives;
        return arrives || loops;
    }

    /** The thread must be suspended. The result is null if the call is no longer on its stack. */
    StackFrame frame(int threadDepth) throws IncompatibleThreadStateException {
        if (threadDepth < depth) {
            return null;
        }
        StackFrame frame = thread.frame(threadDepth - depth);
        return frame.location().method().equals(routine.method) ? frame : null;
    }

    boolean isOnStack() {
        thread.suspend();
        try {
            return frame(thread.frameCount()) != null;
        } catch (IncompatibleThreadStateException | IllegalThreadStateException | IndexOutOfBoundsException ended) {
            return false;
        } finally {
            thread.resume();
        }
    }
}
