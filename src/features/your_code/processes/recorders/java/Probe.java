package curling.recorder;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * The probe runs inside the learner's JVM, where reading a whole container costs far less than through the debugger.
 * The debugger fills the two arrays and then calls `run` in the thread that has stopped.
 */
final class Probe {
    enum Step { DEFINE, GLOBALS, LOOK, CALL, RETURN, THROW, CRASH }

    static final long[] NUMBERS = new long[1 << 16];
    static final Object[] OBJECTS = new Object[1 << 12];
    private static final long MILLISECONDS_BETWEEN_LOOKS = 50;
    private static final Probe PROBE = new Probe();

    private final Log log = new Log();
    private final Slots slots = new Slots(log);
    private final Globals globals = new Globals(log, slots);
    private final List<Scope> scopes = new ArrayList<>();
    private final Deque<Frame> frames = new ArrayDeque<>();
    /** This memory is given up at a crash, so that an OutOfMemoryError can be logged. */
    private byte[] reserve = new byte[1 << 22];

    private Probe() {
        frames.push(new Frame(log, slots, true));
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> crash(thrown));
        // The program does not count threads of the parent group as its own.
        ThreadGroup group = Thread.currentThread().getThreadGroup().getParent();
        Runtime.getRuntime().addShutdownHook(new Thread(group, this::logOutput, "last output"));
        Thread watcher = new Thread(group, this::watch, "output watcher");
        watcher.setDaemon(true);
        watcher.start();
    }

    /** A failure is returned, because the debugger would suspend the thread at an uncaught one. */
    static Throwable run(int count) {
        try {
            PROBE.takeAll(new Inbox(NUMBERS, OBJECTS, count));
            return null;
        } catch (Throwable failure) {
            return failure;
        }
    }

    /** No object has changed since the first of these steps, so one look at the objects serves them all. */
    private synchronized void takeAll(Inbox inbox) {
        lookAtObjects();
        while (inbox.hasMore()) {
            take(Step.values()[inbox.number()], inbox);
        }
        log.flush();
    }

    private void take(Step step, Inbox inbox) {
        switch (step) {
            case DEFINE:
                scopes.add(new Scope(inbox.text()));
                break;
            case GLOBALS:
                globals.add((Class<?>) inbox.object());
                globals.show();
                break;
            case LOOK:
                look(scopes.get(inbox.number()), inbox);
                break;
            case CALL:
                call(scopes.get(inbox.number()), inbox);
                break;
            case RETURN:
                leave(inbox.number(), inbox);
                break;
            case CRASH:
                logCrash((Throwable) inbox.object());
                break;
            default:
                log.add("throw");
                frames.pop().release();
        }
    }

    private void lookAtObjects() {
        log.addOutput();
        slots.update();
        globals.show();
    }

    private void look(Scope scope, Inbox inbox) {
        frames.peek().show(scope, inbox);
        int line = inbox.number();
        if (line != 0) {
            frames.peek().line = line;
            log.add("line", line);
        }
    }

    private void call(Scope scope, Inbox inbox) {
        log.add("call", scope.function, scope.definitionLine, scope.argumentCount);
        frames.push(new Frame(log, slots, false));
        look(scope, inbox);
    }

    private void leave(int line, Inbox inbox) {
        char type = frames.peek().scope.resultType;
        Object result = inbox.value(type);
        if (type == 'V') {
            log.add("return", line);
        } else {
            log.add("return", line, Values.snapshot(result));
        }
        frames.pop().release();
    }

    private synchronized void crash(Throwable thrown) {
        logCrash(thrown);
        Runtime.getRuntime().halt(1);
    }

    private void logCrash(Throwable thrown) {
        reserve = null;
        try {
            lookAtObjects();
            String how = thrown instanceof StackOverflowError ? "too-deep" : "crashed";
            log.add("end", how, Failures.line(thrown, frames.peek().line), Failures.describe(thrown));
        } catch (RuntimeException | Error failure) {
            log.add("end", "failed", 0, Json.shortened(failure.toString()));
        }
        log.flush();
    }

    /** A line may print and then hang in the library. The program must also end when the recorder is killed. */
    private void watch() {
        ProcessHandle recorder = ProcessHandle.current().parent().orElse(null);
        while (recorder == null || recorder.isAlive()) {
            try {
                logOutput();
                Thread.sleep(MILLISECONDS_BETWEEN_LOOKS);
            } catch (InterruptedException | OutOfMemoryError passing) {
                // Both belong to the program, and the next look may succeed.
            }
        }
        Runtime.getRuntime().halt(1);
    }

    private synchronized void logOutput() {
        log.addOutput();
        log.flush();
    }
}
