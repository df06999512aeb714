package curling.recorder;

import com.sun.jdi.ArrayReference;
import com.sun.jdi.BooleanValue;
import com.sun.jdi.ClassLoaderReference;
import com.sun.jdi.ClassObjectReference;
import com.sun.jdi.ClassType;
import com.sun.jdi.DoubleValue;
import com.sun.jdi.FloatValue;
import com.sun.jdi.InvocationException;
import com.sun.jdi.LocalVariable;
import com.sun.jdi.Location;
import com.sun.jdi.Method;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.PrimitiveValue;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.Value;
import com.sun.jdi.VirtualMachine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** This class collects steps with their values, and hands them to the Probe in a suspended thread. */
final class ProbeLink {
    /** The thread has too little stack left for the probe. */
    static final class OutOfStack extends Exception {
        private static final long serialVersionUID = 1;
        final int line;

        OutOfStack(int line) {
            this.line = line;
        }
    }

    /** A view holds the variables that are visible at one location, and the probe's number for them. */
    private static final class View {
        final List<LocalVariable> visible = new ArrayList<>();
        int scope;
    }

    private static final long LONGEST_DELAY_IN_NANOSECONDS = 50_000_000;
    private static final int MOST_WAITING_NUMBERS = 2000;

    private final VirtualMachine vm;
    private final ClassType probe;
    private final Method entry;
    private final ArrayReference probeNumbers;
    private final ArrayReference probeObjects;
    private final Map<Location, View> views = new HashMap<>();
    private final List<Value> numbers = new ArrayList<>();
    /** An object travels in this list, and its position stands for it among the numbers. */
    private final List<Value> objects = new ArrayList<>();
    private List<Value> deliveredObjects = List.of();
    private long deliveredAt;
    private int lastLine;

    ProbeLink(ThreadReference thread, ClassLoaderReference loader) throws Exception {
        vm = thread.virtualMachine();
        ClassType type = (ClassType) vm.classesByName(Class.class.getName()).get(0);
        String signature = "(Ljava/lang/String;ZLjava/lang/ClassLoader;)Ljava/lang/Class;";
        List<Value> arguments = List.of(vm.mirrorOf(Probe.class.getName()), vm.mirrorOf(true), loader);
        Value loaded = invoke(thread, type, type.concreteMethodByName("forName", signature), arguments);
        probe = (ClassType) ((ClassObjectReference) loaded).reflectedType();
        entry = probe.methodsByName("run").get(0);
        probeNumbers = (ArrayReference) probe.getValue(probe.fieldByName("NUMBERS"));
        probeObjects = (ArrayReference) probe.getValue(probe.fieldByName("OBJECTS"));
    }

    static boolean isStackOverflow(ObjectReference thrown) {
        return thrown.referenceType().name().equals(StackOverflowError.class.getName());
    }

    /** The call has this many frames above it. The line is 0 if none begins. */
    void add(Probe.Step step, int line, Call call, Location location, int framesAbove) throws Exception {
        View view = views.get(location);
        if (view == null) {
            view = define(call.routine, call.thread.frame(framesAbove));
            views.put(location, view);
        }
        if (!view.visible.isEmpty() && (call.valuesAreStale || !call.values.keySet().containsAll(view.visible))) {
            call.values = call.thread.frame(framesAbove).getValues(view.visible);
        } else if (call.valuesAreStale) {
            call.values = Map.of();
        }
        call.valuesAreStale = false;
        lastLine = location.lineNumber();
        addNumber(step.ordinal());
        addNumber(view.scope);
        addValue(call.self);
        view.visible.forEach(variable -> addValue(call.values.get(variable)));
        addNumber(line);
    }

    void addReturn(int line, Value result) {
        addNumber(Probe.Step.RETURN.ordinal());
        addNumber(line);
        addValue(result);
    }

    void addThrow() {
        addNumber(Probe.Step.THROW.ordinal());
    }

    void addCrash(ObjectReference thrown) {
        addNumber(Probe.Step.CRASH.ordinal());
        addValue(thrown);
    }

    void addGlobalsOf(ReferenceType type) {
        addNumber(Probe.Step.GLOBALS.ordinal());
        addValue(type.classObject());
    }

    boolean isDue() {
        return numbers.size() > MOST_WAITING_NUMBERS || System.nanoTime() - deliveredAt > LONGEST_DELAY_IN_NANOSECONDS;
    }

    void deliver(ThreadReference thread) throws Exception {
        if (numbers.isEmpty()) {
            return;
        }
        probeNumbers.setValues(0, numbers, 0, numbers.size());
        if (!objects.isEmpty() && !objects.equals(deliveredObjects)) {
            probeObjects.setValues(0, objects, 0, objects.size());
            deliveredObjects = new ArrayList<>(objects);
        }
        Value failure = invoke(thread, probe, entry, List.of(vm.mirrorOf(numbers.size())));
        if (failure != null) {
            throw explain((ObjectReference) failure);
        }
        numbers.clear();
        objects.clear();
        deliveredAt = System.nanoTime();
    }

    private Value invoke(ThreadReference thread, ClassType type, Method method, List<Value> arguments)
            throws Exception {
        try {
            return type.invokeMethod(thread, method, arguments, ClassType.INVOKE_SINGLE_THREADED);
        } catch (InvocationException failure) {
            throw explain(failure.exception());
        }
    }

    /** The Scope reads this text. It travels as numbers, because a new string could be collected on its way. */
    private View define(Routine routine, StackFrame frame) {
        View view = new View();
        view.scope = views.size();
        String signature = routine.method.signature();
        char result = signature.charAt(signature.indexOf(')') + 1);
        StringBuilder text = new StringBuilder();
        text.append(routine.name() + " " + routine.definitionLine + " " + routine.argumentCount + " " + result);
        for (LocalVariable variable : routine.variables) {
            if (variable.isVisible(frame)) {
                view.visible.add(variable);
                text.append("\n" + variable.signature().charAt(0) + variable.name());
            } else {
                text.append("\n" + Scope.NOT_VISIBLE + variable.name());
            }
        }
        addNumber(Probe.Step.DEFINE.ordinal());
        addNumber(text.length());
        text.chars().forEach(this::addNumber);
        return view;
    }

    private void addValue(Value value) {
        if (value instanceof PrimitiveValue) {
            addNumber(bits((PrimitiveValue) value));
        } else if (value == null) {
            addNumber(Inbox.NULL);
        } else {
            if (!objects.contains(value)) {
                objects.add(value);
            }
            addNumber(objects.indexOf(value));
        }
    }

    private void addNumber(long number) {
        numbers.add(vm.mirrorOf(number));
    }

    private static long bits(PrimitiveValue value) {
        if (value instanceof DoubleValue || value instanceof FloatValue) {
            return Double.doubleToRawLongBits(value.doubleValue());
        }
        if (value instanceof BooleanValue) {
            return value.booleanValue() ? 1 : 0;
        }
        return value.longValue();
    }

    private Exception explain(ObjectReference thrown) {
        if (isStackOverflow(thrown)) {
            return new OutOfStack(lastLine);
        }
        ReferenceType type = thrown.referenceType();
        Value message = thrown.getValue(type.fieldByName("detailMessage"));
        return new IllegalStateException(type.name() + (message == null ? "" : ": " + message));
    }
}
