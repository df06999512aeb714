package curling.recorder;

import com.sun.jdi.Location;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.Value;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.ExceptionEvent;
import com.sun.jdi.event.MethodExitEvent;
import com.sun.jdi.event.VMDeathEvent;
import com.sun.jdi.request.EventRequestManager;
import com.sun.jdi.request.ExceptionRequest;
import com.sun.jdi.request.MethodExitRequest;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/** This class turns the debugger's events into lines, calls, returns and throws. */
final class Tracer {
    private final EventRequestManager requests;
    private final Deque<Call> calls = new ArrayDeque<>();
    private final Turns turns;
    private final Program program;
    private ProbeLink probe;
    /** These calls were left by an exception. They are logged at the next stop, so a crash keeps its calls open. */
    private int unloggedThrows;

    Tracer(VirtualMachine vm, SourceText source, String mainClass) {
        requests = vm.eventRequestManager();
        turns = new Turns(vm.eventQueue(), calls);
        program = new Program(requests, source, mainClass);
    }

    boolean hasBegun() {
        return probe != null;
    }

    void run() throws Exception {
        while (true) {
            EventSet events = turns.next();
            if (events == null) {
                dropCall();
                continue;
            }
            for (Event event : events) {
                if (event instanceof BreakpointEvent) {
                    stopped(((BreakpointEvent) event).thread(), ((BreakpointEvent) event).location());
                } else if (event instanceof MethodExitEvent) {
                    exited((MethodExitEvent) event);
                } else if (event instanceof ExceptionEvent) {
                    aboutToCrash((ExceptionEvent) event);
                } else if (event instanceof ClassPrepareEvent) {
                    program.add(((ClassPrepareEvent) event).referenceType());
                } else if (event instanceof VMDeathEvent) {
                    return;
                }
            }
            events.resume();
        }
    }

    private void stopped(ThreadReference thread, Location location) throws Exception {
        if (probe == null) {
            probe = new ProbeLink(thread, location.declaringType().classLoader());
            ExceptionRequest uncaught = requests.createExceptionRequest(null, false, true);
            uncaught.addClassExclusionFilter(Probe.class.getPackageName() + ".*");
            Program.enable(uncaught);
        }
        probe.use(thread, location.lineNumber());
        Routine routine = program.routineAt(location);
        long index = location.codeIndex();
        int depth = thread.frameCount();
        boolean continues = unwindTo(thread, depth, index != 0 || routine.beginsWithLoop ? routine : null);
        for (; unloggedThrows > 0; unloggedThrows--) {
            probe.run(Probe.Step.THROW, 0);
        }
        for (ReferenceType type : program.takeNewlyInitialized(routine.method)) {
            probe.showGlobalsOf(type);
        }
        if (!continues) {
            begin(thread, routine, depth, location);
        } else if (calls.peek().beginsLine(location.lineNumber(), index)) {
            report(Probe.Step.LOOK, location.lineNumber(), List.of());
        }
        if (routine.returns.contains(index)) {
            reachedReturn(thread, location);
        }
    }

    private void begin(ThreadReference thread, Routine routine, int depth, Location location) throws Exception {
        if (routine.definitionLine == 0) {
            routine.readHead(thread);
        }
        boolean isTopLevel = routine.mayBeTopLevel() && calls.isEmpty();
        lookAtNewestCall(thread, depth);
        ObjectReference self = routine.method.isStatic() ? null : thread.frame(0).thisObject();
        Call call = new Call(routine, thread, depth, self, isTopLevel);
        calls.push(call);
        int line = call.beginsLine(location.lineNumber(), location.codeIndex()) ? location.lineNumber() : 0;
        report(isTopLevel ? Probe.Step.LOOK : Probe.Step.CALL, line, List.of());
    }

    /** Only an exit event has the result. Its request slows the JVM, so it lasts for just this instruction. */
    private void reachedReturn(ThreadReference thread, Location location) throws Exception {
        if (calls.peek().routine.method.signature().endsWith(")V")) {
            finishCall(location, List.of());
        } else {
            MethodExitRequest request = requests.createMethodExitRequest();
            request.addThreadFilter(thread);
            Program.enable(request);
        }
    }

    private void exited(MethodExitEvent event) throws Exception {
        requests.deleteEventRequest(event.request());
        probe.use(event.thread(), event.location().lineNumber());
        finishCall(event.location(), Collections.singletonList(event.returnValue()));
    }

    private void finishCall(Location location, List<Value> result) throws Exception {
        if (calls.peek().isTopLevel) {
            report(Probe.Step.LOOK, 0, result);
        } else {
            report(Probe.Step.RETURN, location.lineNumber(), result);
        }
        calls.pop();
    }

    /** The line may have changed local variables before it failed, and they are gone when the Probe sees the crash. */
    private void aboutToCrash(ExceptionEvent event) throws Exception {
        boolean hasStackLeft = !event.exception().referenceType().name().equals(StackOverflowError.class.getName());
        if (hasStackLeft && unloggedThrows == 0) {
            probe.use(event.thread(), 0);
            lookAtNewestCall(event.thread(), event.thread().frameCount());
        }
    }

    /** The result tells whether the newest call is now this routine's, at this depth. */
    private boolean unwindTo(ThreadReference thread, int depth, Routine routine) throws Exception {
        while (hasNewestCall(thread)) {
            Call call = calls.peek();
            if (call.depth == depth && call.routine == routine) {
                return true;
            }
            if (call.depth < depth && call.frame(depth) != null) {
                break;
            }
            dropCall();
        }
        return false;
    }

    private void dropCall() {
        if (!calls.pop().isTopLevel) {
            unloggedThrows++;
        }
    }

    private void lookAtNewestCall(ThreadReference thread, int depth) throws Exception {
        StackFrame frame = hasNewestCall(thread) ? calls.peek().frame(depth) : null;
        if (frame != null) {
            probe.send(calls.peek(), frame, List.of());
            probe.run(Probe.Step.LOOK, 0);
        }
    }

    private void report(Probe.Step step, int line, List<Value> result) throws Exception {
        Call call = calls.peek();
        probe.send(call, call.thread.frame(0), result);
        probe.run(step, line);
    }

    private boolean hasNewestCall(ThreadReference thread) {
        return !calls.isEmpty() && calls.peek().thread.equals(thread);
    }
}
