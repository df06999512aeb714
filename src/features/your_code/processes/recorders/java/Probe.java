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
    enum Step { DEFINE, GLOBALS, LOOK, CALL, RETURN, THROW }

    static final long[] NUMBERS = new long[1 << 15];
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
        Runtime.getRuntime().addShutdownHook(new Thread(group, this::finish, "last look"));
        Thread watcher = new Thread(group, this::watch, "output watcher");
        watcher.setDaemon(true);
        watcher.start();
    }

    /** A failure is returned, because the debugger would suspend the thread at an uncaught one. */
    static Throwable run(int step, int scope, int number) {
        try {
            PROBE.take(Step.values()[step], scope, number);
            return null;
        } catch (Throwable failure) {
            return failure;
        }
    }

    private synchronized void take(Step step, int scope, int number) {
        switch (step) {
            case DEFINE:
                scopes.add(new Scope(NUMBERS, number));
                break;
            case GLOBALS:
                globals.add((Class<?>) OBJECTS[0]);
                break;
            case LOOK:
                look(scopes.get(scope));
                beginLine(number);
                break;
            case CALL:
                call(scopes.get(scope));
                beginLine(number);
                break;
            case RETURN:
                leave(scopes.get(scope), number);
                break;
            default:
                lookAgain();
                log.add("throw");
                frames.pop().release();
        }
        log.flush();
    }

    private void look(Scope scope) {
        lookAtShared();
        frames.peek().show(scope, scope.values(NUMBERS, OBJECTS));
    }

    /** The local variables cannot be read here, but what they refer to can. */
    private void lookAgain() {
        lookAtShared();
        frames.peek().showAgain();
    }

    private void lookAtShared() {
        log.addOutput();
        slots.update();
        globals.show();
    }

    private void beginLine(int line) {
        if (line != 0) {
            frames.peek().line = line;
            log.add("line", line);
        }
    }

    private void call(Scope scope) {
        lookAgain();
        log.add("call", scope.function, scope.definitionLine, scope.argumentCount);
        frames.push(new Frame(log, slots, false));
        frames.peek().show(scope, scope.values(NUMBERS, OBJECTS));
    }

    private void leave(Scope scope, int line) {
        look(scope);
        if (scope.returnsValue()) {
            log.add("return", line, Values.snapshot(scope.result(NUMBERS, OBJECTS)));
        } else {
            log.add("return", line);
        }
        frames.pop().release();
    }

    private synchronized void finish() {
        lookAgain();
        log.flush();
    }

    private synchronized void crash(Throwable thrown) {
        reserve = null;
        try {
            lookAgain();
            String how = thrown instanceof StackOverflowError ? "too-deep" : "crashed";
            log.add("end", how, Failures.line(thrown, frames.peek().line), Failures.describe(thrown));
        } catch (RuntimeException | Error failure) {
            log.add("end", "failed", 0, Json.shortened(failure.toString()));
        }
        log.flush();
        Runtime.getRuntime().halt(1);
    }

    /** A line may print and then hang in the library. The program must also end when the recorder is killed. */
    private void watch() {
        ProcessHandle recorder = ProcessHandle.current().parent().orElse(null);
        while (recorder == null || recorder.isAlive()) {
            try {
                Thread.sleep(MILLISECONDS_BETWEEN_LOOKS);
                logOutput();
            } catch (InterruptedException | OutOfMemoryError passing) {
                continue;
            }
        }
        Runtime.getRuntime().halt(1);
    }

    private synchronized void logOutput() {
        log.addOutput();
        log.flush();
    }
}
