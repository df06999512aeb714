package curling.recorder;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.IncompatibleThreadStateException;
import com.sun.jdi.LocalVariable;
import com.sun.jdi.Location;
import com.sun.jdi.Method;
import com.sun.jdi.ThreadReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** A routine is a method, constructor or lambda of the learner's file, with the places at which it must stop. */
final class Routine {
    final Method method;
    /** The arguments come first among these variables. */
    final List<LocalVariable> variables = new ArrayList<>();
    final TreeSet<Long> lineStops = new TreeSet<>();
    /** At these line stops, a loop returns to its head. */
    final Set<Long> loopUpdates = new HashSet<>();
    final Set<Long> returns = new HashSet<>();
    /** This map has an entry for each stop. */
    final Map<Long, Bytecode.Stretch> stretches = new HashMap<>();
    final boolean beginsWithLoop;
    int argumentCount;
    /** This line is 0 until the routine is first entered. */
    int definitionLine;
    private final SourceText source;

    Routine(Method method, SourceText source) throws AbsentInformationException {
        this.method = method;
        this.source = source;
        Bytecode code = new Bytecode(method.bytecodes());
        beginsWithLoop = code.backwardJumps.containsValue(0);
        code.returns.forEach(index -> returns.add((long) index));
        findLines(code);
        code.backwardJumps.forEach(this::addLoop);
        Set<Long> stops = new HashSet<>(lineStops);
        stops.add(0L);
        stops.addAll(returns);
        stops.forEach(stop -> stretches.put(stop, code.stretchFrom(stop.intValue(), stops)));
    }

    /** The static initializer of the main class counts, because its lines belong to the top level. */
    static boolean isRecorded(Method method, SourceText source, String mainClass) {
        if (method.isAbstract() || method.isNative() || method.isBridge()) {
            return false;
        }
        if (method.isStaticInitializer()) {
            return method.declaringType().name().equals(mainClass);
        }
        if (method.isSynthetic()) {
            return isLambda(method);
        }
        if (nameOf(method).isEmpty()) {
            return false;
        }
        return !source.isImplicit(typeName(method), nameOf(method), method.location().lineNumber());
    }

    String name() {
        return nameOf(method);
    }

    boolean mayBeTopLevel() {
        return method.isStaticInitializer() || method.name().equals("main");
    }

    /** The thread must stand at the routine's start. */
    void readHead(ThreadReference thread) throws IncompatibleThreadStateException {
        List<LocalVariable> declared = declaredVariables();
        declared.stream().filter(LocalVariable::isArgument).forEach(variables::add);
        argumentCount = variables.size();
        int firstLine = method.location().lineNumber();
        if (isLambda(method)) {
            // The captured variables lead the arguments. The interface's method, which is the caller, lacks them.
            int parameters = thread.frame(1).location().method().argumentTypeNames().size();
            variables.subList(0, Math.max(0, argumentCount - parameters)).clear();
            argumentCount = variables.size();
            String last = variables.isEmpty() ? null : variables.get(argumentCount - 1).name();
            definitionLine = source.lineOfLambda(last, firstLine);
        } else {
            definitionLine = source.lineOfMethod(name(), firstLine);
        }
        declared.removeAll(variables);
        variables.addAll(declared);
    }

    /** The code that closes the resources of a `try` has no stop, so a crash that passes it keeps its calls open. */
    private void findLines(Bytecode code) throws AbsentInformationException {
        for (Location location : method.allLineLocations()) {
            int line = location.lineNumber();
            boolean closes = source.opensResources(line) && code.storesReferenceAt((int) location.codeIndex());
            if (!closes && !source.holdsOnlyBraces(line)) {
                lineStops.add(location.codeIndex());
            }
        }
    }

    private void addLoop(int jump, int target) {
        Long last = lineStops.floor((long) jump);
        if (last == null || last <= target || lineAt(last) == lineAt(target) && isOneLine(target, jump)) {
            lineStops.add((long) target);
        } else if (lineAt(last) == lineAt(target)) {
            loopUpdates.add(last);
        }
    }

    private boolean isOneLine(long first, long last) {
        return lineStops.subSet(first, last).stream().allMatch(stop -> lineAt(stop) == lineAt(first));
    }

    private int lineAt(long index) {
        return method.locationOfCodeIndex(index).lineNumber();
    }

    private List<LocalVariable> declaredVariables() {
        List<LocalVariable> declared = new ArrayList<>();
        try {
            declared.addAll(method.variables());
        } catch (AbsentInformationException noVariables) {
            return declared;
        }
        declared.removeIf(variable -> variable.name().matches("\\$enum\\$.*|val\\$.*|.*\\$(temp)?|"));
        declared.sort(null);
        return declared;
    }

    private static boolean isLambda(Method method) {
        return method.isSynthetic() && method.name().startsWith("lambda$");
    }

    private static String nameOf(Method method) {
        if (isLambda(method)) {
            return "lambda";
        }
        return method.isConstructor() ? typeName(method) : method.name();
    }

    /** The name of an anonymous class is empty. */
    private static String typeName(Method method) {
        return method.declaringType().name().replaceFirst("^.*[.$]\\d*", "");
    }
}
