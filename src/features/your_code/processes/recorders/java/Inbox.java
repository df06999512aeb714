package curling.recorder;

/** This class reads the numbers that the debugger has sent, in their order. */
final class Inbox {
    static final int NULL = -1;

    private final long[] numbers;
    private final Object[] objects;
    private final int count;
    private int position;

    Inbox(long[] numbers, Object[] objects, int count) {
        this.numbers = numbers;
        this.objects = objects;
        this.count = count;
    }

    boolean hasMore() {
        return position < count;
    }

    int number() {
        return (int) numbers[position++];
    }

    String text() {
        char[] letters = new char[number()];
        for (int index = 0; index < letters.length; index++) {
            letters[index] = (char) number();
        }
        return new String(letters);
    }

    Object object() {
        int index = number();
        return index == NULL ? null : objects[index];
    }

    /** The type is the first letter of the value's signature. */
    Object value(char type) {
        switch (type) {
            case 'L':
            case '[':
                return object();
            case 'Z':
                return number() != 0;
            case 'C':
                return (char) number();
            case 'F':
                return (float) Double.longBitsToDouble(numbers[position++]);
            case 'D':
                return Double.longBitsToDouble(numbers[position++]);
            default:
                return numbers[position++];
        }
    }
}
