package curling.recorder;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** This class finds the return instructions and the backward jumps in a method's code. */
final class Bytecode {
    private static final int ASTORE = 58;
    private static final int ASTORE_0 = 75;
    private static final int ASTORE_3 = 78;
    private static final int IINC = 132;
    private static final int IFEQ = 153;
    private static final int GOTO = 167;
    private static final int TABLESWITCH = 170;
    private static final int LOOKUPSWITCH = 171;
    private static final int IRETURN = 172;
    private static final int RETURN = 177;
    private static final int WIDE = 196;
    private static final int IFNULL = 198;
    private static final int IFNONNULL = 199;
    private static final int GOTO_W = 200;

    /** Each row holds a first opcode, a last opcode and their length. All other fixed lengths are 1. */
    private static final int[][] LENGTHS = {
        {16, 16, 2}, {17, 17, 3}, {18, 18, 2}, {19, 20, 3}, {21, 25, 2}, {54, 58, 2}, {132, 132, 3},
        {153, 168, 3}, {169, 169, 2}, {178, 184, 3}, {185, 186, 5}, {187, 187, 3}, {188, 188, 2},
        {189, 189, 3}, {192, 193, 3}, {197, 197, 4}, {198, 199, 3}, {200, 201, 5},
    };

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
            } else if (opcode >= IFEQ && opcode <= GOTO || opcode == IFNULL || opcode == IFNONNULL) {
                noteJump(index, code.getShort(index + 1));
            } else if (opcode == GOTO_W) {
                noteJump(index, code.getInt(index + 1));
            }
        }
    }

    /** An exception handler begins by storing its exception. */
    boolean storesAt(int index) {
        int opcode = opcode(index);
        return opcode == ASTORE || opcode >= ASTORE_0 && opcode <= ASTORE_3;
    }

    private void noteJump(int index, int distance) {
        if (distance <= 0) {
            backwardJumps.put(index, index + distance);
        }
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
