package curling.recorder;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** This class finds the returns and the loops in a method's code, and what the code between two stops may do. */
final class Bytecode {
    /** A stretch is the code that may run from one stop to the next. */
    static final class Stretch {
        boolean changesLocals;
        /** A quiet stretch changes no object, drops no reference, calls nothing and cannot hang. */
        boolean isQuiet = true;
    }

    private static final int IINC = 132;
    private static final int GOTO = 167;
    private static final int TABLESWITCH = 170;
    private static final int LOOKUPSWITCH = 171;
    private static final int IRETURN = 172;
    private static final int RETURN = 177;
    private static final int ATHROW = 191;
    private static final int WIDE = 196;
    private static final int GOTO_W = 200;

    /** Each row holds a first opcode, a last opcode and their length. All other fixed lengths are 1. */
    private static final int[][] LENGTHS = {
        {16, 16, 2}, {17, 17, 3}, {18, 18, 2}, {19, 20, 3}, {21, 25, 2}, {54, 58, 2}, {132, 132, 3},
        {153, 168, 3}, {169, 169, 2}, {178, 184, 3}, {185, 186, 5}, {187, 187, 3}, {188, 188, 2},
        {189, 189, 3}, {192, 193, 3}, {197, 197, 4}, {198, 199, 3}, {200, 201, 5},
    };

    /** Each row of these tables holds a first and a last opcode. */
    private static final int[][] QUIET = {{0, 57}, {59, 74}, {87, 167}, {178, 178}, {180, 180}, {190, 190}, {192, 193},
        {198, 200}};
    private static final int[][] STORES = {{54, 78}, {IINC, IINC}, {WIDE, WIDE}};
    private static final int[][] REFERENCE_STORES = {{58, 58}, {75, 78}};
    private static final int[][] JUMPS = {{153, GOTO}, {198, GOTO_W}};
    private static final int[][] ENDS = {{GOTO, GOTO}, {TABLESWITCH, RETURN}, {ATHROW, ATHROW}, {GOTO_W, GOTO_W}};

    final List<Integer> returns = new ArrayList<>();
    /** This map leads from the index of a jump to the index of its target. */
    final Map<Integer, Integer> backwardJumps = new TreeMap<>();
    private final ByteBuffer code;

    Bytecode(byte[] bytes) {
        code = ByteBuffer.wrap(bytes);
        for (int index = 0; index < bytes.length; index += length(index)) {
            int opcode = opcode(index);
            if (opcode >= IRETURN && opcode <= RETURN) {
                returns.add(index);
            } else if (isAmong(JUMPS, index) && target(index) <= index) {
                backwardJumps.put(index, target(index));
            }
        }
    }

    /** An exception handler begins by storing its exception. */
    boolean storesReferenceAt(int index) {
        return isAmong(REFERENCE_STORES, index);
    }

    /** The targets of a switch are not followed, so it counts as doing anything. */
    Stretch stretchFrom(int start, Set<Long> stops) {
        Stretch stretch = new Stretch();
        Set<Long> seen = new HashSet<>(stops);
        Deque<Integer> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            int index = waiting.pop();
            stretch.isQuiet &= isAmong(QUIET, index);
            stretch.changesLocals |= isAmong(STORES, index);
            stretch.changesLocals |= opcode(index) == TABLESWITCH || opcode(index) == LOOKUPSWITCH;
            if (isAmong(JUMPS, index) && seen.add((long) target(index))) {
                waiting.push(target(index));
            }
            if (!isAmong(ENDS, index) && seen.add((long) index + length(index))) {
                waiting.push(index + length(index));
            }
        }
        return stretch;
    }

    private int target(int jump) {
        return jump + (opcode(jump) == GOTO_W ? code.getInt(jump + 1) : code.getShort(jump + 1));
    }

    private boolean isAmong(int[][] table, int index) {
        for (int[] row : table) {
            if (opcode(index) >= row[0] && opcode(index) <= row[1]) {
                return true;
            }
        }
        return false;
    }

    private int opcode(int index) {
        return Byte.toUnsignedInt(code.get(index));
    }

    private int length(int index) {
        int opcode = opcode(index);
        int aligned = (index + 4) / 4 * 4;
        if (opcode == TABLESWITCH) {
            int cases = code.getInt(aligned + 8) - code.getInt(aligned + 4) + 1;
            return aligned + 12 + 4 * cases - index;
        }
        if (opcode == LOOKUPSWITCH) {
            return aligned + 8 + 8 * code.getInt(aligned + 4) - index;
        }
        if (opcode == WIDE) {
            return opcode(index + 1) == IINC ? 6 : 4;
        }
        for (int[] row : LENGTHS) {
            if (opcode >= row[0] && opcode <= row[1]) {
                return row[2];
            }
        }
        return 1;
    }
}
