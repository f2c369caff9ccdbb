package creditledger.command.imports;

import creditledger.api.command.GrantCredits;
import creditledger.api.value.Price;
import java.math.BigInteger;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What became of a file's rows, or on a dry run what would. The sums and the largest rows are of those that are granted.
 *
 * @param duplicates rows whose grant the ledger already had
 * @param skipped rows of 0
 * @param newAccounts how many of the accounts had no entry before
 */
record ImportResult(
        int granted,
        int duplicates,
        int skipped,
        BigInteger credits,
        int accounts,
        int newAccounts,
        List<ImportedPrice> prices,
        List<ImportedRow> largest) {
    private static final int LARGEST = 10;

    /** The sum of the prices that are in one currency, in its minor units. */
    record ImportedPrice(String currency, BigInteger amount) {}

    record ImportedRow(
            long line,
            String account,
            String operationId,
            long amount,
            @Nullable Instant startsAt,
            @Nullable Instant expiresAt) {
        static ImportedRow of(Row row) {
            GrantCredits grant = row.grant();
            return new ImportedRow(
                    row.line(),
                    grant.account(),
                    grant.operationId(),
                    grant.amount(),
                    grant.startsAt(),
                    grant.expiresAt());
        }
    }

    static ImportResult of(List<Row> granted, int duplicates, int skipped, Set<String> newAccounts) {
        Set<String> accounts =
                granted.stream().map(row -> row.grant().account()).collect(Collectors.toSet());
        return new ImportResult(
                granted.size(),
                duplicates,
                skipped,
                Row.credits(granted),
                accounts.size(),
                (int) accounts.stream().filter(newAccounts::contains).count(),
                pricesOf(granted),
                granted.stream()
                        .sorted(Comparator.comparingLong(row -> -row.grant().amount()))
                        .limit(LARGEST)
                        .map(ImportedRow::of)
                        .toList());
    }

    private static List<ImportedPrice> pricesOf(List<Row> rows) {
        Map<String, BigInteger> sums = new TreeMap<>();
        for (Row row : rows) {
            Price price = row.grant().price();
            if (price != null) {
                sums.merge(price.currency(), BigInteger.valueOf(price.amount()), BigInteger::add);
            }
        }
        return sums.entrySet().stream()
                .map(sum -> new ImportedPrice(sum.getKey(), sum.getValue()))
                .toList();
    }
}
