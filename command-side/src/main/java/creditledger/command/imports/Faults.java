package creditledger.command.imports;

import creditledger.api.refusal.FieldError;
import creditledger.api.refusal.Problem;
import creditledger.api.refusal.RefusedException;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** What is wrong with a file, gathered so that one answer names every line. */
final class Faults {
    private static final int LONGEST_QUOTE = 40;

    private final NavigableMap<Long, List<FieldError>> byLine = new TreeMap<>();

    static String quote(String text) {
        boolean tooLong = text.codePointCount(0, text.length()) > LONGEST_QUOTE;
        return '"' + (tooLong ? text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "…" : text) + '"';
    }

    /** The field is a column, or "row" for the line as a whole. */
    void add(long line, String field, String message) {
        byLine.computeIfAbsent(line, first -> new ArrayList<>(1))
                .add(new FieldError("line " + line + ": " + field, message));
    }

    boolean has(long line) {
        return byLine.containsKey(line);
    }

    void refuseIfAny() {
        if (!byLine.isEmpty()) {
            throw new RefusedException(Problem.invalid(
                    byLine.values().stream().flatMap(List::stream).toList()));
        }
    }
}
