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

/** This class carries a frame's values to the Probe and runs the Probe in a suspended thread. */
final class ProbeLink {
    /** The thread has too little stack left for the probe. */
    static final class OutOfStack extends Exception {
        private static final long serialVersionUID = 1;
        final int line;

        OutOfStack(int line) {
            this.line = line;
        }
    }

    /** A mailbox is an array in the probe, which is written only when its contents must change. */
    private static final class Mailbox {
        private final ArrayReference array;
        private List<Value> contents = List.of();

        Mailbox(Value array) {
            this.array = (ArrayReference) array;
        }

        void put(List<Value> values) throws Exception {
            if (values.size() > contents.size() || !contents.subList(0, values.size()).equals(values)) {
                array.setValues(0, values, 0, values.size());
                contents = values;
            }
        }
    }

    private final VirtualMachine vm;
    private final ClassType probe;
    private final Method entry;
    private final Mailbox numbers;
    private final Mailbox objects;
    private final Map<Location, List<LocalVariable>> visibleAt = new HashMap<>();
    private final Map<Location, Integer> scopeAt = new HashMap<>();
    private int scope;
    private ThreadReference thread;
    private int threadLine;

    ProbeLink(ThreadReference thread, ClassLoaderReference loader) throws Exception {
        this.thread = thread;
        vm = thread.virtualMachine();
        ClassType type = (ClassType) vm.classesByName(Class.class.getName()).get(0);
        String signature = "(Ljava/lang/String;ZLjava/lang/ClassLoader;)Ljava/lang/Class;";
        List<Value> arguments = List.of(vm.mirrorOf(Probe.class.getName()), vm.mirrorOf(true), loader);
        Value loaded = invoke(type, type.concreteMethodByName("forName", signature), arguments);
        probe = (ClassType) ((ClassObjectReference) loaded).reflectedType();
        entry = probe.methodsByName("run").get(0);
        numbers = new Mailbox(probe.getValue(probe.fieldByName("NUMBERS")));
        objects = new Mailbox(probe.getValue(probe.fieldByName("OBJECTS")));
    }

    void use(ThreadReference suspended, int line) {
        thread = suspended;
        threadLine = line;
    }

    void showGlobalsOf(ReferenceType type) throws Exception {
        post(List.of(type.classObject()));
        run(Probe.Step.GLOBALS, 0);
    }

    /** The probe receives `this`, the visible variables, and the result if there is one. */
    void send(Call call, StackFrame frame, List<Value> result) throws Exception {
        Location location = frame.location();
        List<LocalVariable> visible = visibleAt.get(location);
        if (visible == null) {
            visible = new ArrayList<>(call.routine.variables);
            visible.removeIf(variable -> !variable.isVisible(frame));
            visibleAt.put(location, visible);
        }
        List<Value> values = new ArrayList<>();
        values.add(call.self);
        if (!visible.isEmpty()) {
            Map<LocalVariable, Value> read = frame.getValues(visible);
            visible.forEach(variable -> values.add(read.get(variable)));
        }
        values.addAll(result);
        if (!scopeAt.containsKey(location)) {
            define(call.routine, visible);
            scopeAt.put(location, scopeAt.size());
        }
        scope = scopeAt.get(location);
        post(values);
    }

    void run(Probe.Step step, int number) throws Exception {
        Value failure = invoke(probe, entry, List.of(vm.mirrorOf(step.ordinal()), vm.mirrorOf(scope), vm.mirrorOf(number)));
        if (failure != null) {
            throw explain((ObjectReference) failure);
        }
    }

    private Value invoke(ClassType type, Method method, List<Value> arguments) throws Exception {
        try {
            return type.invokeMethod(thread, method, arguments, ClassType.INVOKE_SINGLE_THREADED);
        } catch (InvocationException failure) {
            throw explain(failure.exception());
        }
    }

    private void post(List<Value> values) throws Exception {
        List<Value> primitives = new ArrayList<>();
        List<Value> references = new ArrayList<>();
        for (Value value : values) {
            if (value instanceof PrimitiveValue) {
                primitives.add(vm.mirrorOf(bits((PrimitiveValue) value)));
            } else {
                references.add(value);
            }
        }
        numbers.put(primitives);
        objects.put(references);
    }

    /** The Scope reads this text. It travels as numbers, because a new string could be collected on its way. */
    private void define(Routine routine, List<LocalVariable> visible) throws Exception {
        String signature = routine.method.signature();
        char result = signature.charAt(signature.indexOf(')') + 1);
        StringBuilder text = new StringBuilder();
        text.append(routine.name() + " " + routine.definitionLine + " " + routine.argumentCount + " " + result);
        for (LocalVariable variable : routine.variables) {
            char type = visible.contains(variable) ? variable.signature().charAt(0) : Scope.NOT_VISIBLE;
            text.append("\n" + type + variable.name());
        }
        List<Value> letters = new ArrayList<>();
        text.chars().forEach(letter -> letters.add(vm.mirrorOf((long) letter)));
        numbers.put(letters);
        run(Probe.Step.DEFINE, letters.size());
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
        ReferenceType type = thrown.referenceType();
        if (type.name().equals(StackOverflowError.class.getName())) {
            return new OutOfStack(threadLine);
        }
        Value message = thrown.getValue(type.fieldByName("detailMessage"));
        return new IllegalStateException(type.name() + (message == null ? "" : ": " + message));
    }
}
