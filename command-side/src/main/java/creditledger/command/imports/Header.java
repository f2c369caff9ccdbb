package creditledger.command.imports;

import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Coded;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The line that names a file's columns. It also tells the separator. */
record Header(long line, char separator, List<String> headings) {
    private static final int SEARCHED_LINES = 50;
    private static final int LONGEST_LINE = 64 * 1024;
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final String UNKNOWN = "is not one of the columns "
            + Stream.of(Column.values()).map(Coded::code).toList()
            + ". Rename it, or list it among the columns to ignore (ignore_columns)";

    /** Reads through the first line that names both required columns. Any before it are a title. */
    static Header find(BufferedReader file, Faults faults) throws IOException {
        List<String> title = new ArrayList<>();
        String text;
        for (int line = 1; line <= SEARCHED_LINES && (text = file.readLine()) != null; line++) {
            for (char separator : new char[] {',', ';', '\t'}) {
                Header header = new Header(line, separator, split(text.replace(BYTE_ORDER_MARK, ""), separator));
                if (Column.REQUIRED.stream().allMatch(header::has)) {
                    header.refuseRowsIn(title, faults);
                    return header;
                }
            }
            title.add(text.replace(BYTE_ORDER_MARK, ""));
        }
        throw RefusedException.invalid(
                "body",
                "must be CSV in UTF-8, separated by commas, semicolons or tabs, with a header that names the columns"
                        + " account and amount within its first " + SEARCHED_LINES + " lines");
    }

    static CsvReader.CsvReaderBuilder dialect(char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .trimWhitespacesAroundQuotes(true)
                .allowUnclosedQuote(false)
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE);
    }

    private static List<String> split(String line, char separator) {
        try {
            return line.length() > LONGEST_LINE
                    ? List.of()
                    : dialect(separator).ofSingleCsvRecord(line).getFields().stream()
                            .map(Spellings::strip)
                            .toList();
        } catch (CsvParseException notAHeader) {
            return List.of();
        }
    }

    /** A row that was sorted or pasted above the header would be dropped as part of the title. */
    private void refuseRowsIn(List<String> title, Faults faults) {
        int amount = headings.stream().map(Column::named).toList().indexOf(Optional.of(Column.AMOUNT));
        for (int i = 0; i < title.size(); i++) {
            List<String> cells = split(title.get(i), separator);
            if (amount < cells.size() && Spellings.isNumber(cells.get(amount))) {
                faults.add(
                        i + 1L,
                        "row",
                        "has a number where amount stands, but is above the header. Move it below, or remove it");
            }
        }
    }

    private boolean has(Column column) {
        return headings.stream().anyMatch(heading -> Column.named(heading).equals(Optional.of(column)));
    }

    /** An unknown column is refused: one called "expiry" that was passed over would make credits last for ever. */
    Map<Column, Integer> positions(Set<String> ignored, Faults faults) {
        Map<Column, Integer> positions = new EnumMap<>(Column.class);
        Set<String> passedOver = ignored.stream().map(Column::plain).collect(Collectors.toSet());
        if (Column.REQUIRED.stream().map(Coded::code).anyMatch(passedOver::contains)) {
            throw RefusedException.invalid("ignore_columns", "cannot name account or amount");
        }
        for (int i = 0; i < headings.size(); i++) {
            String heading = headings.get(i);
            if (heading.isEmpty() || passedOver.contains(Column.plain(heading))) {
                continue;
            }
            Column column = Column.named(heading).orElse(null);
            if (column == null) {
                faults.add(line, Faults.quote(heading), UNKNOWN);
            } else if (positions.put(column, i) != null) {
                faults.add(line, column.code(), "is given more than once");
            }
        }
        return positions;
    }

    /** Why a row's cells do not line up with the headings, as when a number or a text holds the separator. */
    Optional<String> misfit(List<String> cells) {
        boolean cutShort = cells.size() < headings.size()
                && !headings.subList(cells.size(), headings.size()).stream().allMatch(String::isEmpty);
        if (cutShort || cells.size() > headings.size()) {
            return Optional.of("has %d cells and the header has %d. Quote any value that holds the separator"
                    .formatted(cells.size(), headings.size()));
        }
        return IntStream.range(0, cells.size())
                .filter(i -> headings.get(i).isEmpty() && !cells.get(i).isEmpty())
                .mapToObj(i -> "has a value in column " + (i + 1) + ", which has no name")
                .findFirst();
    }
}
