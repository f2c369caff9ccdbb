package creditledger.query.export;

import creditledger.api.value.Coded;
import creditledger.api.value.Times;
import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes rows as CSV in which no text can run as a formula. Numbers stay numbers, negative ones too. */
public final class CsvTable<R> {
    public static final String MEDIA_TYPE = "text/csv";

    /** A spreadsheet that parts cells at another character than the comma starts one after each of these. */
    private static final String CELL_BREAKS = ";\t\r\n";

    private static final String FORMULA_STARTS = "=+-@＝＋－＠";

    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

    private final CsvWriter csv;
    private final List<Column<R>> columns;

    public record Column<R>(String name, Function<R, @Nullable Object> value) {}

    /**
     * Writes the header.
     *
     * @param spreadsheet whether to begin with a byte order mark, without which Excel does not read the file as UTF-8
     */
    public CsvTable(OutputStream out, List<Column<R>> columns, boolean spreadsheet) throws IOException {
        if (spreadsheet) {
            out.write(BYTE_ORDER_MARK);
        }
        this.csv = CsvWriter.builder().bufferSize(32 * 1024).build(out);
        this.columns = columns;
        csv.writeRecord(columns.stream().map(Column::name).toList());
    }

    public void write(R row) {
        String[] cells = new String[columns.size()];
        Arrays.setAll(cells, i -> cell(columns.get(i).value().apply(row)));
        csv.writeRecord(cells);
    }

    public void finish() throws IOException {
        csv.flush();
    }

    private static String cell(@Nullable Object value) {
        if (value instanceof String text) {
            return inert(text);
        }
        if (value instanceof Instant time) {
            return Times.format(time);
        }
        return value instanceof Coded constant ? constant.code() : Objects.toString(value, "");
    }

    /** Puts an apostrophe before whatever could start a formula, even if it has one, so that two ids never look alike. */
    static String inert(String text) {
        StringBuilder guarded = null;
        int copied = 0;
        boolean atStart = true;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (atStart && FORMULA_STARTS.indexOf(c) >= 0) {
                guarded = guarded == null ? new StringBuilder() : guarded;
                guarded.append(text, copied, i).append('\'');
                copied = i;
            }
            atStart = (c <= ';' && CELL_BREAKS.indexOf(c) >= 0)
                    || (atStart && (c == '"' || c == '\'' || Character.isSpaceChar(c)));
        }
        return guarded == null
                ? text
                : guarded.append(text, copied, text.length()).toString();
    }
}
