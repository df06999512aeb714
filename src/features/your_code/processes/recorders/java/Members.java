package curling.recorder;

import java.io.StreamTokenizer;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** This class holds what reflection says about one class. */
final class Members {
    private static final String CAPTURED = "val$";
    private static final ClassValue<Members> KNOWN = new ClassValue<>() {
        @Override
        protected Members computeValue(Class<?> type) {
            return new Members(type);
        }
    };

    final String name;
    /** Functions, classes and streams are not data. */
    final boolean isData;
    final boolean isStruct;
    /** This is the class itself, or its nearest superclass that the learner has not written. */
    final Class<?> libraryClass;
    /** The fields of a superclass come first, unless a subclass hides them. */
    final List<Field> fields = new ArrayList<>();
    /** A method can name these fields, which include the variables that its class has captured. */
    final List<Field> nameableFields = new ArrayList<>();
    final List<Field> staticFields = new ArrayList<>();
    private final Set<String> methods = new HashSet<>();
    private Field enclosingField;

    private Members(Class<?> type) {
        name = type.isSynthetic() ? "function" : type.getTypeName().replaceFirst("^.*[.$]\\d*(?=\\D)", "");
        isData = isData(type);
        isStruct = hasOpenFields(type) && !type.isSynthetic();
        libraryClass = hasOpenFields(type) && !type.isInterface() ? of(type.getSuperclass()).libraryClass : type;
        if (hasOpenFields(type) && !type.isInterface()) {
            Members inherited = of(type.getSuperclass());
            fields.addAll(inherited.fields);
            nameableFields.addAll(inherited.nameableFields);
            methods.addAll(inherited.methods);
        }
        if (hasOpenFields(type)) {
            addDeclared(type);
        }
    }

    static Members of(Class<?> type) {
        return KNOWN.get(type);
    }

    static String nameOf(Field field) {
        return field.isSynthetic() ? field.getName().substring(CAPTURED.length()) : field.getName();
    }

    static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException refused) {
            throw new IllegalStateException(refused);
        }
    }

    /** The result tells whether the learner has written a method of this class with one of the names. */
    boolean declaresAny(Set<String> names) {
        return !Collections.disjoint(methods, names);
    }

    /** The result is the outer object of an inner class's object, or null. */
    Object enclosing(Object inner) {
        return enclosingField == null ? null : read(enclosingField, inner);
    }

    private void addDeclared(Class<?> type) {
        for (Method method : type.getDeclaredMethods()) {
            methods.add(method.getName());
        }
        for (Field field : type.getDeclaredFields()) {
            if (field.trySetAccessible() && isData(field.getType()) && !field.isEnumConstant()) {
                add(field);
            }
        }
    }

    private void add(Field field) {
        if (field.getName().startsWith("this$")) {
            enclosingField = field;
        } else if (field.isSynthetic()) {
            if (field.getName().startsWith(CAPTURED)) {
                nameableFields.add(field);
            }
        } else if (Modifier.isStatic(field.getModifiers())) {
            staticFields.add(field);
        } else {
            fields.removeIf(hidden -> hidden.getName().equals(field.getName()));
            nameableFields.removeIf(hidden -> hidden.getName().equals(field.getName()));
            fields.add(field);
            nameableFields.add(field);
        }
    }

    private static boolean isLearners(Class<?> type) {
        return !type.isArray() && !type.getModule().isNamed();
    }

    /** Students use the library's Point as a pair. */
    private static boolean hasOpenFields(Class<?> type) {
        return isLearners(type) || type.getName().equals("java.awt.Point");
    }

    private static boolean isData(Class<?> type) {
        if (isLearners(type)) {
            return !type.isSynthetic();
        }
        boolean isStream = AutoCloseable.class.isAssignableFrom(type) || type == StreamTokenizer.class;
        boolean isFunction = type.isSynthetic() || type == Runnable.class || Comparator.class.isAssignableFrom(type)
                || type.getName().startsWith("java.util.function.");
        return !isStream && !isFunction && type != Class.class;
    }
}
