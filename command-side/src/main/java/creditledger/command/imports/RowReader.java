package creditledger.command.imports;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import creditledger.api.command.GrantCredits;
import creditledger.api.command.GrantCredits.GrantBody;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Origin;
import creditledger.command.imports.Sheet.Line;
import creditledger.web.Bodies;
import java.math.BigInteger;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a file's lines into grants, under the same constraints as a grant that is sent alone. */
final class RowReader {
    private static final String DEFAULT_OPERATION_ID = "opening-balance";
    private static final int FEWEST_ROWS_OF_A_SUM = 3;
    private static final String IS_A_SUM =
            "looks like a row of totals. Remove it or, if it is an account, give it an operation_id";
    private static final Pattern SUM_LABEL =
            Pattern.compile("(sub-?|grand-?)?totals?:?|(sum|summe|gesamt|totale|totaal):?", Pattern.CASE_INSENSITIVE);

    private final List<Line> lines;
    private final @Nullable String decimalMark;
    private final Options options;
    private final Faults faults;

    /** How the file's values are to be read. */
    record Options(int decimals, @Nullable ZoneId zone, String actor) {}

    RowReader(Sheet sheet, Options options, Faults faults) {
        this.lines = sheet.lines();
        this.decimalMark = sheet.decimalMark();
        this.options = options;
        this.faults = faults;
    }

    /** The rows that are neither 0 nor at fault. */
    List<Row> read() {
        List<Row> rows = lines.stream().flatMap(line -> read(line).stream()).toList();
        if (lines.size() > FEWEST_ROWS_OF_A_SUM && rows.size() > 1) {
            refuseIfASum(lines.get(lines.size() - 1), rows);
        }
        return rows;
    }

    /** No list of words knows "total" in every language, but the arithmetic is the same. */
    private void refuseIfASum(Line last, List<Row> rows) {
        Row row = rows.get(rows.size() - 1);
        if (row.line() == last.number()
                && !last.cells().containsKey(Column.OPERATION_ID)
                && Row.credits(rows.subList(0, rows.size() - 1))
                        .equals(BigInteger.valueOf(row.grant().amount()))) {
            faults.add(last.number(), Column.AMOUNT.code(), "is the sum of the rows above, and " + IS_A_SUM);
        }
    }

    private Optional<Row> read(Line line) {
        String account = required(line, Column.ACCOUNT, cell -> account(line, cell));
        Long amount = required(line, Column.AMOUNT, cell -> Spellings.amount(cell, options.decimals(), decimalMark));

        GrantBody body = new GrantBody(
                requireNonNullElse(optional(line, Column.OPERATION_ID, Spellings::id), DEFAULT_OPERATION_ID),
                requireNonNullElse(amount, 0L),
                optional(line, Column.EXPIRES_AT, cell -> TimeSpellings.read(cell, options.zone(), true)),
                optional(line, Column.PRIORITY, RowReader::nearestInt),
                optional(line, Column.CATEGORY, Spellings::category),
                price(line),
                optional(line, Column.STARTS_AT, cell -> TimeSpellings.read(cell, options.zone(), false)),
                null,
                optional(line, Column.REASON, Spellings::text),
                null);
        if (account == null || body.amount() == 0) {
            return Optional.empty();
        }
        GrantCredits grant = checked(line, account, body);
        return grant == null || faults.has(line.number())
                ? Optional.empty()
                : Optional.of(new Row(line.number(), grant));
    }

    private static String account(Line line, String cell) {
        if (SUM_LABEL.matcher(cell).matches() && !line.cells().containsKey(Column.OPERATION_ID)) {
            throw new Spellings.Unreadable(cell, IS_A_SUM);
        }
        return Spellings.id(cell);
    }

    private GrantBody.@Nullable PriceBody price(Line line) {
        if (!line.cells().containsKey(Column.PRICE_AMOUNT) && !line.cells().containsKey(Column.PRICE_CURRENCY)) {
            return null;
        }
        Long amount = required(line, Column.PRICE_AMOUNT, Spellings::minorUnits);
        String currency = required(line, Column.PRICE_CURRENCY, Spellings::text);
        return amount == null || currency == null ? null : new GrantBody.PriceBody(amount, currency);
    }

    private static int nearestInt(String cell) {
        return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, Spellings.wholeNumber(cell)));
    }

    private @Nullable GrantCredits checked(Line line, String account, GrantBody body) {
        try {
            Bodies.checked(body);
            return (GrantCredits)
                    body.toCommand(account, "", new Origin(null, options.actor(), body.reason(), Map.of()));
        } catch (RefusedException refused) {
            requireNonNull(refused.problem().errors())
                    .forEach(error -> faults.add(line.number(), error.field().replace('.', '_'), error.message()));
            return null;
        }
    }

    private <T> @Nullable T required(Line line, Column column, Function<String, T> parse) {
        if (!line.cells().containsKey(column)) {
            faults.add(line.number(), column.code(), "is required");
        }
        return optional(line, column, parse);
    }

    private <T> @Nullable T optional(Line line, Column column, Function<String, T> parse) {
        String cell = line.cells().get(column);
        try {
            return cell == null ? null : parse.apply(cell);
        } catch (Spellings.Unreadable e) {
            faults.add(line.number(), column.code(), String.valueOf(e.getMessage()));
            return null;
        }
    }
}
