package creditledger.command.imports;

import static java.util.Objects.requireNonNull;

import creditledger.api.command.GrantCredits;
import creditledger.api.value.Limits;
import creditledger.api.value.Origin;
import creditledger.store.Fingerprint;
import creditledger.store.LookupResult;
import creditledger.store.Probe;
import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A line of a file, as the grant that it asks for. The grant has no key yet. */
record Row(long line, GrantCredits grant) {
    static List<List<Row>> inBatches(List<Row> rows) {
        return IntStream.iterate(0, from -> from < rows.size(), from -> from + Limits.BATCH_ITEMS)
                .mapToObj(from -> rows.subList(from, Math.min(rows.size(), from + Limits.BATCH_ITEMS)))
                .toList();
    }

    static BigInteger credits(List<Row> rows) {
        return rows.stream()
                .map(row -> BigInteger.valueOf(row.grant().amount()))
                .reduce(BigInteger.ZERO, BigInteger::add);
    }

    Probe probe() {
        return Probe.grant(grant.account(), grant.operationId());
    }

    /** The amount that the ledger has granted under this row's id, if it has. */
    Optional<Long> granted(LookupResult found) {
        return found.get(probe())
                .map(stored -> requireNonNull(stored.entry().event().grant()).amount());
    }

    /**
     * The key follows from all that the row says. Two runs of a file therefore share their answers, and a corrected row
     * is a new request.
     */
    GrantCredits command(long afterDecline) {
        Origin origin = grant.origin();
        String key = "import-" + HexFormat.of().toHexDigits(Fingerprint.of(grant))
                + (afterDecline == 0 ? "" : "-" + afterDecline);
        return grant.from(new Origin(key, origin.actor(), origin.reason(), origin.metadata()));
    }
}
