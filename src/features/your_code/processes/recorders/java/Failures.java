package curling.recorder;

import java.util.Set;

/** This class describes an exception without running a method that the learner has overridden. */
final class Failures {
    private static final String SOURCE = System.getProperty("curling.source", "");
    private static final Set<String> METHODS_USED = Set.of("getMessage", "getStackTrace");

    private Failures() {}

    static String describe(Throwable thrown) {
        Throwable real = unwrapped(thrown);
        String message = isReadable(real) ? real.getMessage() : null;
        return real.getClass().getName() + (message == null ? "" : ": " + Json.shortened(message));
    }

    /** The result is the innermost line of the learner's file. The library's classes all have a module. */
    static int line(Throwable thrown, int otherwise) {
        Throwable real = unwrapped(thrown);
        if (isReadable(real)) {
            for (StackTraceElement frame : real.getStackTrace()) {
                if (frame.getModuleName() == null && SOURCE.equals(frame.getFileName()) && frame.getLineNumber() > 0) {
                    return frame.getLineNumber();
                }
            }
        }
        return otherwise;
    }

    private static Throwable unwrapped(Throwable thrown) {
        boolean wraps = thrown.getClass() == ExceptionInInitializerError.class && thrown.getCause() != null;
        return wraps ? thrown.getCause() : thrown;
    }

    private static boolean isReadable(Throwable thrown) {
        return !Members.of(thrown.getClass()).declaresAny(METHODS_USED);
    }
}
