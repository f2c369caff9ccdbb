package creditledger.benchmark.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Text in aligned columns. */
final class Table {
    private final int leftAligned;
    private final List<List<String>> rows = new ArrayList<>();

    /** The first {@code leftAligned} columns hold words, and the rest figures. */
    Table(int leftAligned, String... titles) {
        this.leftAligned = leftAligned;
        rows.add(List.of(titles));
    }

    void add(List<String> cells) {
        rows.add(cells);
    }

    /** Nothing if it has no rows. */
    String render() {
        return rows.size() == 1 ? "" : rows.stream().map(this::line).collect(Collectors.joining("\n", "\n", "\n"));
    }

    private String line(List<String> row) {
        return IntStream.range(0, row.size())
                .mapToObj(column -> pad(row.get(column), column))
                .collect(Collectors.joining("  "))
                .stripTrailing();
    }

    private String pad(String cell, int column) {
        int width = rows.stream()
                .filter(row -> column < row.size())
                .mapToInt(row -> row.get(column).length())
                .max()
                .orElseThrow();
        String gap = " ".repeat(width - cell.length());
        return column < leftAligned ? cell + gap : gap + cell;
    }
}
