package creditledger.command.imports;

import creditledger.api.value.Coded;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The columns that an import reads. */
enum Column implements Coded {
    ACCOUNT,
    AMOUNT,
    OPERATION_ID,
    STARTS_AT,
    EXPIRES_AT,
    PRIORITY,
    CATEGORY,
    PRICE_AMOUNT,
    PRICE_CURRENCY,
    REASON;

    static final List<Column> REQUIRED = List.of(ACCOUNT, AMOUNT);

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\h_-]+");

    static Optional<Column> named(String heading) {
        return Arrays.stream(values())
                .filter(column -> plain(column.code()).equals(plain(heading)))
                .findFirst();
    }

    /** "Expires At", "expiresAt" and "expires_at" are one name. */
    static String plain(String heading) {
        return BETWEEN_WORDS.matcher(heading).replaceAll("").toLowerCase(Locale.ROOT);
    }
}
