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
import com.sun.jdi.request.EventRequest;
import com.sun.jdi.request.EventRequestManager;
import com.sun.jdi.request.ExceptionRequest;
import com.sun.jdi.request.MethodExitRequest;
import java.util.ArrayDeque;
import java.util.Deque;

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
            // Several requests may report one exception, and all other events come alone.
            Event event = events.eventIterator().nextEvent();
            if (event instanceof BreakpointEvent) {
                stopped(((BreakpointEvent) event).thread(), ((BreakpointEvent) event).location());
            } else if (event instanceof MethodExitEvent) {
                exited((MethodExitEvent) event);
            } else if (event instanceof ExceptionEvent) {
                thrown((ExceptionEvent) event, events.suspendPolicy() != EventRequest.SUSPEND_NONE);
            } else if (event instanceof ClassPrepareEvent) {
                prepared((ClassPrepareEvent) event);
            } else if (event instanceof VMDeathEvent) {
                return;
            }
            events.resume();
        }
    }

    /** Even a quiet stretch may start a class's initializer, which can do anything. */
    private void prepared(ClassPrepareEvent event) throws Exception {
        program.add(event.referenceType());
        if (probe != null) {
            probe.deliver(event.thread());
        }
    }

    private void stopped(ThreadReference thread, Location location) throws Exception {
        if (probe == null) {
            probe = new ProbeLink(thread, location.declaringType().classLoader());
            watchLibraryExceptions();
        }
        Routine routine = program.routineAt(location);
        long index = location.codeIndex();
        boolean continues = index != 0 && hasNewestCall(thread) && !calls.peek().isInDoubt;
        int depth = continues ? calls.peek().depth : thread.frameCount();
        continues = continues || unwindTo(thread, depth, index != 0 || routine.beginsWithLoop ? routine : null);
        for (; unloggedThrows > 0; unloggedThrows--) {
            probe.addThrow();
        }
        for (ReferenceType type : program.takeNewlyInitialized(routine.method)) {
            probe.addGlobalsOf(type);
        }
        if (!continues) {
            begin(thread, routine, depth, location);
        } else if (calls.peek().beginsLine(location.lineNumber(), index)) {
            report(Probe.Step.LOOK, location, location.lineNumber());
        }
        if (routine.returns.contains(index)) {
            reachedReturn(thread, location);
        } else {
            goOn(calls.peek(), routine.stretches.get(index));
        }
    }

    /** A caught exception in the library must not suspend the thread, because the probe causes some too. */
    private void watchLibraryExceptions() {
        ExceptionRequest caught = requests.createExceptionRequest(null, true, false);
        caught.setSuspendPolicy(EventRequest.SUSPEND_NONE);
        caught.enable();
        ExceptionRequest uncaught = requests.createExceptionRequest(null, false, true);
        uncaught.addClassExclusionFilter(Probe.class.getPackageName() + ".*");
        Program.enable(uncaught);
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
        report(isTopLevel ? Probe.Step.LOOK : Probe.Step.CALL, location, line);
    }

    /** Steps may pile up while the stretches are quiet, because the probe will find the objects unchanged. */
    private void goOn(Call call, Bytecode.Stretch stretch) throws Exception {
        call.isInDoubt = false;
        call.valuesAreStale |= stretch.changesLocals;
        if (!stretch.isQuiet || probe.isDue()) {
            probe.deliver(call.thread);
        }
    }

    /** Only an exit event has the result. Its request slows the JVM, so it lasts for just this instruction. */
    private void reachedReturn(ThreadReference thread, Location location) throws Exception {
        if (calls.peek().routine.method.signature().endsWith(")V")) {
            finishCall(location, null);
        } else {
            MethodExitRequest request = requests.createMethodExitRequest();
            request.addThreadFilter(thread);
            Program.enable(request);
        }
    }

    private void exited(MethodExitEvent event) throws Exception {
        requests.deleteEventRequest(event.request());
        finishCall(event.location(), event.returnValue());
    }

    private void finishCall(Location location, Value result) throws Exception {
        report(Probe.Step.LOOK, location, 0);
        Call call = calls.pop();
        if (!call.isTopLevel) {
            probe.addReturn(location.lineNumber(), result);
        }
        probe.deliver(call.thread);
    }

    /** The line may have changed local variables before it failed, and this is the last chance to read them. */
    private void thrown(ExceptionEvent event, boolean isSuspended) throws Exception {
        if (isSuspended && probe != null && !ProbeLink.isStackOverflow(event.exception())) {
            lookAtNewestCall(event.thread(), event.thread().frameCount());
            probe.deliver(event.thread());
        }
        // The launcher runs the main class's initializer, and tells no handler of uncaught exceptions when it fails.
        boolean isStarting = hasNewestCall(event.thread()) && calls.getLast().routine.method.isStaticInitializer();
        if (isStarting && event.catchLocation() == null && isSuspended) {
            probe.addCrash(event.exception());
            probe.deliver(event.thread());
            event.virtualMachine().exit(1);
        }
        for (Call call : calls) {
            call.isInDoubt = true;
            call.valuesAreStale = true;
        }
    }

    /** The result tells whether the newest call is now this routine's, at this depth. */
    private boolean unwindTo(ThreadReference thread, int depth, Routine routine) throws Exception {
        while (hasNewestCall(thread)) {
            Call call = calls.peek();
            if (call.depth == depth && call.routine == routine) {
                return true;
            }
            if (call.depth < depth && (!call.isInDoubt || call.frame(depth) != null)) {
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

    /** The call stands in the middle of a stretch, whose rest may change its variables again. */
    private void lookAtNewestCall(ThreadReference thread, int depth) throws Exception {
        Call call = calls.peek();
        boolean mayHaveNews = hasNewestCall(thread) && call.valuesAreStale && unloggedThrows == 0;
        StackFrame frame = mayHaveNews ? call.frame(depth) : null;
        if (frame != null) {
            probe.add(Probe.Step.LOOK, 0, call, frame.location(), depth - call.depth);
            call.valuesAreStale = true;
        }
    }

    private void report(Probe.Step step, Location location, int line) throws Exception {
        probe.add(step, line, calls.peek(), location, 0);
    }

    private boolean hasNewestCall(ThreadReference thread) {
        return !calls.isEmpty() && calls.peek().thread.equals(thread);
    }
}
