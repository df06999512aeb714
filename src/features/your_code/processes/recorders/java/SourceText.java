package curling.recorder;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** This class answers the questions about the learner's file that its class files leave open. */
final class SourceText {
    private static final String NAME = "[\\p{L}\\p{N}_$]+";
    private static final Pattern COMMENT_OR_LITERAL = Pattern.compile(
            "//[^\\n]*|/\\*.*?\\*/|\"\"\".*?\"\"\"|\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'",
            Pattern.DOTALL);
    private static final Pattern ONLY_BRACES = Pattern.compile("\\s*[{}][\\s{});]*");
    private static final Pattern RESOURCES = Pattern.compile("\\btry\\s*\\((?!.*\\bcatch\\b)");

    final String fileName;
    private final String code;
    private final String[] lines;

    SourceText(Path file) throws IOException {
        fileName = file.getFileName().toString();
        String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8).replaceAll("\r\n?", "\n");
        code = COMMENT_OR_LITERAL.matcher(text).replaceAll(found -> emptied(found.group()));
        lines = code.split("\n", -1);
    }

    boolean holdsOnlyBraces(int line) {
        return ONLY_BRACES.matcher(text(line)).matches();
    }

    boolean opensResources(int line) {
        return RESOURCES.matcher(text(line)).find();
    }

    /** The compiler puts the methods that it writes by itself on the line that declares their type. */
    boolean isImplicit(String type, String method, int firstLine) {
        Matcher head = Pattern.compile("\\b(class|enum|record)\\s+" + Pattern.quote(type) + "(?!" + NAME + ")")
                .matcher(text(firstLine));
        if (!head.find()) {
            // A file without a class declaration has a constructor that its text never names.
            return method.equals(type) && !code.contains(type);
        }
        String rest = text(firstLine).substring(head.end());
        String body = rest.substring(rest.contains("{") ? rest.indexOf('{') : rest.length());
        String declaration = "\\b" + Pattern.quote(method) + "\\s*(\\([^)]*\\))?\\s*(throws[^{;]*)?\\{";
        return !Pattern.compile(declaration).matcher(body).find();
    }

    int lineOfMethod(String name, int firstLine) {
        return lastLineOf(Pattern.quote(name) + "\\s*\\([^()]*\\)[\\s\\[\\]]*(throws[^{;]*)?\\{", firstLine);
    }

    /** The last parameter is null if the lambda has none. */
    int lineOfLambda(String lastParameter, int firstLine) {
        String head = lastParameter == null ? "\\(\\s*\\)" : Pattern.quote(lastParameter) + "\\s*\\)?";
        return lastLineOf(head + "\\s*->", firstLine);
    }

    /** A class file has only the first line that runs, so the head is the nearest one that is not below it. */
    private int lastLineOf(String head, int firstLine) {
        Matcher found = Pattern.compile("(?<![\\p{L}\\p{N}_$])" + head).matcher(code);
        int best = firstLine;
        while (found.find()) {
            int line = code.substring(0, found.start()).split("\n", -1).length;
            if (line <= firstLine) {
                best = line;
            }
        }
        return best;
    }

    private static String emptied(String commentOrLiteral) {
        String lineBreaks = commentOrLiteral.replaceAll("[^\n]", "");
        return (commentOrLiteral.startsWith("/") ? " " : "\"\"") + lineBreaks;
    }

    private String text(int line) {
        return line >= 1 && line <= lines.length ? lines[line - 1] : "";
    }
}
