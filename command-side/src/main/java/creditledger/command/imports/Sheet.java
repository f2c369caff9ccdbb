package creditledger.command.imports;

import static java.nio.charset.StandardCharsets.UTF_8;

import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Limits;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes a file apart into the rows below its header, without yet reading their values. */
final class Sheet {
    private final List<Line> lines = new ArrayList<>();
    private final Header header;
    private final Map<Column, Integer> positions;
    private final Faults faults;
    private int rows;

    /** A row's cells that are not empty, and the line of the file that it starts on. */
    record Line(long number, Map<Column, String> cells) {}

    private Sheet(Header header, Set<String> ignoredColumns, Faults faults) {
        this.header = header;
        this.positions = header.positions(ignoredColumns, faults);
        this.faults = faults;
    }

    static Sheet read(byte[] file, Set<String> ignoredColumns, Faults faults) throws IOException {
        BufferedReader text = new BufferedReader(new InputStreamReader(new ByteArrayInputStream(file), UTF_8));
        Sheet sheet = new Sheet(Header.find(text, faults), ignoredColumns, faults);
        sheet.readRows(text);
        return sheet;
    }

    List<Line> lines() {
        return lines;
    }

    /** As some amount shows it. Failing that, it is a point in a file whose cells are parted by commas. */
    @Nullable
    String decimalMark() {
        return lines.stream()
                .flatMap(line -> Spellings.decimalMarkOf(line.cells().getOrDefault(Column.AMOUNT, "")).stream())
                .findFirst()
                .orElse(header.separator() == ',' ? "." : null);
    }

    private void readRows(BufferedReader text) throws IOException {
        CsvRecord last = null;
        try (var records = Header.dialect(header.separator()).ofCsvRecord(text)) {
            for (CsvRecord record : records) {
                last = record;
                add(header.line() + record.getStartingLineNumber(), record.getFields());
            }
        } catch (CsvParseException e) {
            faults.add(
                    header.line() + (last == null ? 1 : lineAfter(last)),
                    "row",
                    "is not CSV: it has a quote that is not closed, text after a closing quote, or far too many cells");
        }
    }

    private static long lineAfter(CsvRecord record) {
        return record.getStartingLineNumber()
                + (String.join(",", record.getFields()) + ",").lines().count();
    }

    private void add(long number, List<String> fields) {
        List<String> cells = fields.stream().map(Spellings::strip).toList();
        if (cells.stream().allMatch(String::isEmpty)) {
            return;
        }
        if (++rows > Limits.IMPORT_ROWS) {
            throw new RefusedException(
                    Refusal.TOO_LARGE, "A file may have at most " + Limits.IMPORT_ROWS + " rows. Split it");
        }
        header.misfit(cells)
                .ifPresentOrElse(
                        why -> faults.add(number, "row", why), () -> lines.add(new Line(number, named(cells))));
    }

    private Map<Column, String> named(List<String> cells) {
        Map<Column, String> named = new EnumMap<>(Column.class);
        positions.forEach((column, position) -> {
            if (!cells.get(position).isEmpty()) {
                named.put(column, cells.get(position));
            }
        });
        return named;
    }
}
