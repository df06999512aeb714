package curling.recorder;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.Location;
import com.sun.jdi.Method;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.request.ClassPrepareRequest;
import com.sun.jdi.request.EventRequest;
import com.sun.jdi.request.EventRequestManager;
import com.sun.jdi.request.ExceptionRequest;
import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** This class knows the learner's classes as the debugger sees them, and sets the breakpoints in them. */
final class Program {
    static final String FOLDER = "classes";

    private final EventRequestManager requests;
    private final SourceText source;
    private final String mainClass;
    private final Map<Method, Routine> routines = new HashMap<>();
    private final List<ReferenceType> withHiddenGlobals = new ArrayList<>();

    Program(EventRequestManager requests, SourceText source, String mainClass) {
        this.requests = requests;
        this.source = source;
        this.mainClass = mainClass;
        awaitClassesIn(new File(FOLDER), "");
    }

    void add(ReferenceType type) throws AbsentInformationException {
        ExceptionRequest thrownHere = requests.createExceptionRequest(null, true, false);
        thrownHere.addClassFilter(type);
        enable(thrownHere);
        if (type.fields().stream().anyMatch(field -> field.isStatic() && !field.isSynthetic())) {
            withHiddenGlobals.add(type);
        }
        if (!type.sourceName().equals(source.fileName)) {
            return; // The lines of another file cannot be shown, so its code runs like a library's.
        }
        for (Method method : type.methods()) {
            if (Routine.isRecorded(method, source, mainClass)) {
                Routine routine = new Routine(method, source);
                routines.put(method, routine);
                for (long index : routine.stretches.keySet()) {
                    enable(requests.createBreakpointRequest(method.locationOfCodeIndex(index)));
                }
            }
        }
    }

    Routine routineAt(Location location) {
        return routines.get(location.method());
    }

    /** The probe may read a static field only when that cannot start its class's initializer. */
    List<ReferenceType> takeNewlyInitialized(Method running) {
        List<ReferenceType> ready = new ArrayList<>();
        for (ReferenceType type : withHiddenGlobals) {
            if (type.equals(running.declaringType()) && running.isStatic() || type.isInitialized()) {
                ready.add(type);
            }
        }
        withHiddenGlobals.removeAll(ready);
        return ready;
    }

    static void enable(EventRequest request) {
        request.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
        request.enable();
    }

    private void awaitClassesIn(File folder, String prefix) {
        File[] files = folder.listFiles();
        if (files == null) {
            throw new IllegalStateException("The folder " + folder + " cannot be read.");
        }
        for (File file : files) {
            if (file.isDirectory()) {
                awaitClassesIn(file, prefix + file.getName() + ".");
            } else {
                ClassPrepareRequest request = requests.createClassPrepareRequest();
                request.addClassFilter(prefix + file.getName().replaceFirst("\\.class$", ""));
                enable(request);
            }
        }
    }
}
