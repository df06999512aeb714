package curling.recorder;

import com.sun.jdi.VMDisconnectedException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Paths;

/**
 * This program runs a learner's Java program under the debugger interface and has its steps logged.
 * The Tracer decides here what each stop means, and the Probe writes the log inside the learner's JVM.
 */
public final class JavaRecorder {
    private static final int LONGEST_END_RECORD = 1 << 16;

    private JavaRecorder() {}

    public static void main(String[] args) throws IOException {
        LearnerVm learner = new LearnerVm();
        String end;
        try {
            if (args.length != 2) {
                throw new IllegalArgumentException("The arguments must be SOURCE_FILE and MAIN_CLASS.");
            }
            end = record(learner, new SourceText(Paths.get(args[0])), args[1].replace('/', '.'));
        } catch (ProbeLink.OutOfStack overflow) {
            end = Json.record("end", "too-deep", overflow.line, StackOverflowError.class.getName());
        } catch (Exception | Error failure) {
            end = Json.record("end", "failed", 0, Json.shortened(failure.toString()));
        }
        learner.kill();
        endLogIfOpen(end);
        // An orderly exit would wait a third of a second for the threads that read from the other JVM.
        Runtime.getRuntime().halt(0);
    }

    private static String record(LearnerVm learner, SourceText source, String mainClass) throws Exception {
        Tracer tracer = new Tracer(learner.start(source.fileName, mainClass), source, mainClass);
        boolean endedInOrder = true;
        try {
            tracer.run();
        } catch (VMDisconnectedException lost) {
            endedInOrder = false;
        }
        int status = learner.waitForExit();
        if (status != 0 && !endedInOrder) {
            return Json.record("end", "failed", 0, "The program's JVM ended with status " + status + ".");
        }
        if (status != 0 && !tracer.hasBegun()) {
            return Json.record("end", "crashed", 0, learner.complaint());
        }
        return Json.record("end", "finished", 0, "");
    }

    /** The Probe has ended the log if the program crashed. */
    private static void endLogIfOpen(String record) throws IOException {
        try (RandomAccessFile log = new RandomAccessFile(Log.FILE, "rw")) {
            byte[] last = new byte[(int) Math.min(log.length(), LONGEST_END_RECORD)];
            log.seek(log.length() - last.length);
            log.readFully(last);
            if (!new String(last, StandardCharsets.UTF_8).contains("\n[\"end\",")) {
                log.write(record.getBytes(StandardCharsets.UTF_8));
            }
        }
    }
}
