package curling.recorder;

import com.sun.jdi.ThreadReference;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventQueue;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.LocatableEvent;
import com.sun.jdi.request.EventRequest;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * This class hands out the debugger's events in an order that fits one stack of calls. The thread of the newest call
 * has the turn, and other threads stay suspended at their stops until it waits or has left its calls.
 */
final class Turns {
    private static final long MILLISECONDS_BETWEEN_LOOKS = 10;
    private static final long PATIENCE_IN_NANOSECONDS = 2_000_000_000L;

    private final EventQueue queue;
    private final Deque<Call> calls;
    private final List<EventSet> held = new ArrayList<>();
    private long turnBegan;

    Turns(EventQueue queue, Deque<Call> calls) {
        this.queue = queue;
        this.calls = calls;
    }

    /** The result is null if the newest call is gone, because a library has swallowed its exception. */
    EventSet next() throws InterruptedException {
        long quietSince = System.nanoTime();
        while (true) {
            for (EventSet events : held) {
                if (hasTurn(events) || isOver(turnBegan) && isNewcomer(events)) {
                    return release(events);
                }
            }
            EventSet events = held.isEmpty() ? queue.remove() : queue.remove(MILLISECONDS_BETWEEN_LOOKS);
            if (events != null && hasTurn(events)) {
                return events;
            } else if (events != null) {
                turnBegan = System.nanoTime();
                quietSince = turnBegan;
                held.add(events);
            } else if (calls.peek().thread.status() != ThreadReference.THREAD_STATUS_RUNNING) {
                if (!calls.peek().isOnStack()) {
                    return null;
                }
                for (EventSet waiting : held) {
                    if (isNewcomer(waiting)) {
                        return release(waiting);
                    }
                }
                if (isOver(quietSince) && calls.peek().thread.status() != ThreadReference.THREAD_STATUS_SLEEPING) {
                    throw new UnsupportedOperationException("Threads that wait for each other cannot be recorded.");
                }
            }
        }
    }

    private EventSet release(EventSet events) {
        held.removeIf(other -> other == events);
        turnBegan = System.nanoTime();
        return events;
    }

    private boolean hasTurn(EventSet events) {
        ThreadReference thread = threadOf(events);
        return thread == null || calls.isEmpty() || calls.peek().thread.equals(thread);
    }

    private boolean isNewcomer(EventSet events) {
        return calls.stream().noneMatch(call -> call.thread.equals(threadOf(events)));
    }

    private static boolean isOver(long start) {
        return System.nanoTime() - start > PATIENCE_IN_NANOSECONDS;
    }

    private static ThreadReference threadOf(EventSet events) {
        Event event = events.eventIterator().nextEvent();
        boolean isStop = event instanceof LocatableEvent && events.suspendPolicy() != EventRequest.SUSPEND_NONE;
        return isStop ? ((LocatableEvent) event).thread() : null;
    }
}
