package curling.recorder;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;

/** This class appends records to the log, among them those for the program's output. */
final class Log {
    static final String FILE = "log";

    /** A tail reads what is new in a growing file. It keeps an incomplete character until the rest has come. */
    private final class Tail {
        private final String kind;
        private final FileInputStream source;
        private final ByteBuffer bytes = ByteBuffer.allocate(1 << 13);
        private final CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();

        Tail(String kind, String path) throws IOException {
            this.kind = kind;
            source = new FileInputStream(path);
            decoder.onMalformedInput(CodingErrorAction.REPLACE);
        }

        void addNews() throws IOException {
            int count = source.read(bytes.array(), bytes.position(), bytes.remaining());
            while (count > 0) {
                bytes.position(bytes.position() + count).flip();
                CharBuffer letters = CharBuffer.allocate(bytes.remaining());
                decoder.decode(bytes, letters, false);
                bytes.compact();
                if (letters.position() > 0) {
                    add(kind, letters.flip().toString());
                    flush();
                }
                count = source.read(bytes.array(), bytes.position(), bytes.remaining());
            }
        }
    }

    private final StringBuilder pending = new StringBuilder();
    private final FileOutputStream file;
    private final Tail output;
    private final Tail errors;

    Log() {
        try {
            file = new FileOutputStream(FILE, true);
            output = new Tail("print", "output");
            errors = new Tail("warn", "errors");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    void add(Object... parts) {
        pending.append(Json.record(parts));
    }

    void addOutput() {
        try {
            output.addNews();
            errors.addNews();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    void flush() {
        try {
            file.write(pending.toString().getBytes(StandardCharsets.UTF_8));
            pending.setLength(0);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
