package creditledger.command.imports;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import creditledger.api.command.GrantCredits;
import creditledger.api.entry.Entry;
import creditledger.api.value.Grant;
import creditledger.api.value.Limits;
import creditledger.api.value.Price;
import creditledger.store.EntryReader;
import creditledger.store.LookupResult;
import creditledger.store.Probe;
import creditledger.store.StoredEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds a file's rows against each other and against the ledger, before any of them is granted. */
final class Review {
    private final Map<Probe, Long> firstLines = new HashMap<>();
    private final Map<String, Added> added = new HashMap<>();
    private final Map<String, Integer> grantsBefore = new HashMap<>();
    private final Set<String> newAccounts = new HashSet<>();
    private final List<Row> fresh = new ArrayList<>();
    private final EntryReader store;
    private final ToIntFunction<String> grantsWithCredit;
    private final Faults faults;

    /** What the file has so far added to one account. */
    private record Added(long credits, int grants) {}

    Review(EntryReader store, ToIntFunction<String> grantsWithCredit, Faults faults) {
        this.store = store;
        this.grantsWithCredit = grantsWithCredit;
        this.faults = faults;
    }

    /** The rows that are still to be granted. Each of the others is either granted already or a fault. */
    List<Row> of(List<Row> rows) {
        for (List<Row> batch : Row.inBatches(rows)) {
            LookupResult found = store.lookUp(batch.stream()
                    .flatMap(
                            row -> Stream.of(row.probe(), Probe.head(row.grant().account())))
                    .collect(Collectors.toSet()));
            batch.forEach(row -> check(row, found));
        }
        return fresh;
    }

    /** The accounts of the rows to be granted that have no entry yet. */
    Set<String> newAccounts() {
        return newAccounts;
    }

    private void check(Row row, LookupResult found) {
        Long earlier = firstLines.putIfAbsent(row.probe(), row.line());
        if (earlier != null) {
            fault(
                    row,
                    Column.OPERATION_ID,
                    "is also on line " + earlier + " for this account. Keep one of the two lines");
        } else {
            found.get(row.probe())
                    .ifPresentOrElse(
                            latest -> checkKnown(row, asFirstMade(latest.entry())), () -> checkNew(row, found));
        }
    }

    private Grant asFirstMade(Entry latest) {
        Grant grant = requireNonNull(latest.event().grant());
        return grant.sequence() == latest.sequence()
                ? grant
                : requireNonNull(store.after(latest.account(), grant.sequence() - 1, 1)
                        .get(0)
                        .entry()
                        .event()
                        .grant());
    }

    private void checkKnown(Row row, Grant known) {
        GrantCredits grant = row.grant();
        requireSame(row, Column.AMOUNT, grant.amount(), known.amount());
        requireSame(row, Column.EXPIRES_AT, grant.expiresAt(), known.expiresAt());
        requireSame(row, Column.STARTS_AT, grant.startsAt(), known.startsAt());
        requireSame(row, Column.PRIORITY, grant.priority(), known.priority());
        requireSame(
                row, Column.CATEGORY, grant.category().code(), known.category().code());
        requireSame(row, Column.PRICE_AMOUNT, textOf(grant.price()), textOf(known.price()));
    }

    private static @Nullable String textOf(@Nullable Price price) {
        return price == null ? null : price.amount() + " " + price.currency();
    }

    private void requireSame(Row row, Column column, @Nullable Object written, @Nullable Object known) {
        if (!Objects.equals(written, known)) {
            fault(
                    row,
                    column,
                    "differs from the grant " + row.grant().operationId() + ", which was made with "
                            + requireNonNullElse(known, "none"));
        }
    }

    private void checkNew(Row row, LookupResult found) {
        GrantCredits grant = row.grant();
        Added before = added.getOrDefault(grant.account(), new Added(0, 0));
        Optional<Entry> head = found.get(Probe.head(grant.account())).map(StoredEntry::entry);
        if (grant.expiresAt() != null && !found.now().isBefore(grant.expiresAt())) {
            fault(row, Column.EXPIRES_AT, "has already passed");
        } else if (head.map(entry -> entry.balance().granted()).orElse(0L) + before.credits() + grant.amount()
                > Limits.MAX_AMOUNT) {
            fault(row, Column.AMOUNT, "would take the account's granted total past " + Limits.MAX_AMOUNT);
        } else if (isFull(grant.account(), head.map(Entry::sequence).orElse(0L), before.grants())) {
            fault(row, Column.ACCOUNT, "would have more than " + Limits.GRANTS_WITH_CREDIT + " grants with credit");
        } else {
            added.put(grant.account(), new Added(before.credits() + grant.amount(), before.grants() + 1));
            fresh.add(row);
            if (head.isEmpty()) {
                newAccounts.add(grant.account());
            }
        }
    }

    /** An account has no more grants than entries, so few need to be loaded and counted. */
    private boolean isFull(String account, long entries, int fromFile) {
        return entries + fromFile >= Limits.GRANTS_WITH_CREDIT
                && grantsBefore.computeIfAbsent(account, grantsWithCredit::applyAsInt) + fromFile
                        >= Limits.GRANTS_WITH_CREDIT;
    }

    private void fault(Row row, Column column, String message) {
        faults.add(row.line(), column.code(), message);
    }
}
