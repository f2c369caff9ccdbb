package creditledger.command.imports;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import creditledger.api.command.GrantCredits;
import creditledger.api.command.GrantCredits.GrantBody;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Origin;
import creditledger.web.Bodies;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns one line into a grant, under the same constraints as a grant that is sent alone. */
record RowReader(Sheet.Line line, Faults faults) {
    private static final String DEFAULT_OPERATION_ID = "opening-balance";
    private static final Pattern SUM_LABEL =
            Pattern.compile("(sub-?|grand-?)?totals?:?|(sum|summe|gesamt|totale|totaal):?", Pattern.CASE_INSENSITIVE);

    /** Empty for a row of 0, and for one with a fault. */
    Optional<Row> read(String actor) {
        String account = required(Column.ACCOUNT, this::account);
        Long amount = required(Column.AMOUNT, Spellings::wholeNumber);
        GrantBody body = new GrantBody(
                requireNonNullElse(optional(Column.OPERATION_ID, Spellings::id), DEFAULT_OPERATION_ID),
                requireNonNullElse(amount, 0L),
                optional(Column.EXPIRES_AT, Spellings::time),
                optional(Column.PRIORITY, RowReader::nearestInt),
                optional(Column.CATEGORY, Spellings::category),
                null,
                optional(Column.REASON, Spellings::text),
                null);
        if (account == null || body.amount() == 0 || !meetsConstraints(body) || faults.has(line.number())) {
            return Optional.empty();
        }
        Origin origin = new Origin(null, actor, body.reason(), Map.of());
        return Optional.of(new Row(line.number(), (GrantCredits) body.toCommand(account, "", origin)));
    }

    private String account(String cell) {
        if (SUM_LABEL.matcher(cell).matches() && !line.cells().containsKey(Column.OPERATION_ID)) {
            throw new Spellings.Unreadable(
                    cell, "looks like a row of totals. Remove it or, if it is an account, give it an operation_id");
        }
        return Spellings.id(cell);
    }

    private static int nearestInt(String cell) {
        return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, Spellings.wholeNumber(cell)));
    }

    private boolean meetsConstraints(GrantBody body) {
        try {
            Bodies.checked(body);
            return true;
        } catch (RefusedException refused) {
            requireNonNull(refused.problem().errors())
                    .forEach(error -> faults.add(line.number(), error.field(), error.message()));
            return false;
        }
    }

    private <T> @Nullable T required(Column column, Function<String, T> parse) {
        if (!line.cells().containsKey(column)) {
            faults.add(line.number(), column.code(), "is required");
        }
        return optional(column, parse);
    }

    private <T> @Nullable T optional(Column column, Function<String, T> parse) {
        String cell = line.cells().get(column);
        try {
            return cell == null ? null : parse.apply(cell);
        } catch (Spellings.Unreadable e) {
            faults.add(line.number(), column.code(), String.valueOf(e.getMessage()));
            return null;
        }
    }
}
