package creditledger.query.reporting;

import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryHash;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.GrantEvent.CreditsGranted;
import creditledger.api.event.GrantEvent.GrantExpired;
import creditledger.api.event.GrantEvent.GrantRevoked;
import creditledger.api.event.OperationEvent.CreditsCaptured;
import creditledger.api.event.OperationEvent.CreditsCharged;
import creditledger.api.event.OperationEvent.CreditsRefunded;
import creditledger.api.event.OperationEvent.CreditsReserved;
import creditledger.api.value.Approval;
import creditledger.api.value.Balance;
import creditledger.api.value.Category;
import creditledger.api.value.Grant;
import creditledger.api.value.GrantStatus;
import creditledger.api.value.Ids;
import creditledger.api.value.Limits;
import creditledger.api.value.Move;
import creditledger.api.value.Operation;
import creditledger.api.value.Origin;
import creditledger.api.value.Posting;
import creditledger.api.value.Price;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An account that lives through a year of random postings, in the shapes that the rules give them. Grants expire within
 * weeks, so refunded credits are reissued, and reissued again.
 */
final class RandomLedger {
    static final Instant START = Instant.parse("2020-01-01T00:00:00Z");

    private final List<Entry> entries = new ArrayList<>();
    private final Map<String, Grant> grants = new LinkedHashMap<>();
    private final Map<String, Long> free = new HashMap<>();
    private final Map<String, Long> held = new HashMap<>();
    private final Map<String, Long> spent = new HashMap<>();
    private final String account;
    private final Random random;
    private Instant now = START;

    private RandomLedger(String account, long seed) {
        this.account = account;
        this.random = new Random(seed);
    }

    static List<Entry> of(String account, long seed) {
        RandomLedger ledger = new RandomLedger(account, seed);
        while (ledger.now.isBefore(START.plus(Duration.ofDays(365)))) {
            ledger.step();
        }
        return ledger.entries;
    }

    private void step() {
        now = now.plus(Duration.ofHours(12L * random.nextInt(5)));
        for (Grant grant : grants.values()) {
            if (status(grant.id()) == GrantStatus.EXPIRED && free.get(grant.id()) > 0) {
                add(new GrantExpired(grant, List.of(new Posting(Move.EXPIRE, grant.id(), free.get(grant.id())))));
            }
        }
        switch (random.nextInt(12)) {
            case 0, 1 -> grant();
            case 2, 3 -> add(new CreditsReserved(operation(), some(Move.HOLD, free)));
            case 4, 5 -> capture();
            case 6, 7, 8 -> add(new CreditsCharged(operation(), some(Move.CHARGE, free)));
            case 9, 10 -> refund();
            default -> revoke();
        }
    }

    private void grant() {
        long most = List.of(7L, 1_000L, Limits.MAX_AMOUNT / 100).get(random.nextInt(3));
        Price price = new Price(
                random.nextLong(random.nextBoolean() ? 1_000 : Limits.MAX_AMOUNT),
                random.nextBoolean() ? "EUR" : "USD");
        add(new CreditsGranted(terms(
                "pay-" + entries.size(),
                1 + random.nextLong(most),
                random.nextInt(4) == 0 ? Category.PROMOTIONAL : Category.PAID,
                random.nextInt(8) == 0 ? null : now.plus(Duration.ofDays(1 + random.nextInt(40))),
                random.nextInt(5) == 0 ? null : price)));
    }

    private void capture() {
        List<Posting> postings = some(Move.CAPTURE, held);
        Map<String, Long> left = new HashMap<>(held);
        postings.forEach(captured -> left.merge(captured.grantId(), -captured.amount(), Long::sum));
        for (Posting released : some(Move.RELEASE, left)) {
            postings.add(released);
            afterReturn(released, Move.EXPIRE).ifPresent(postings::add);
        }
        add(new CreditsCaptured(operation(), postings, 0, List.of()));
    }

    private void refund() {
        List<Posting> postings = new ArrayList<>();
        for (Posting refunded : some(Move.REFUND, spent)) {
            postings.add(refunded);
            afterReturn(refunded, Move.REISSUE_OUT).ifPresent(postings::add);
        }
        List<Posting> out =
                postings.stream().filter(p -> p.move() == Move.REISSUE_OUT).toList();
        Grant reissue = null;
        if (!out.isEmpty()) {
            boolean paid = out.stream().anyMatch(p -> grants.get(p.grantId()).category() == Category.PAID);
            reissue = terms(
                    Ids.refundGrant(entries.size() + 1L),
                    out.stream().mapToLong(Posting::amount).sum(),
                    paid ? Category.PAID : Category.PROMOTIONAL,
                    now.plus(Duration.ofDays(30)),
                    null);
            postings.add(new Posting(Move.REISSUE_IN, reissue.id(), reissue.amount()));
        }
        add(new CreditsRefunded(operation(), postings, new Approval("ok", "support"), reissue, List.of()));
    }

    private void revoke() {
        some(Move.REVOKE, free).stream().limit(1).forEach(taken -> {
            Grant grant = grants.get(taken.grantId());
            boolean ends = taken.amount() == free.get(grant.id());
            add(new GrantRevoked(ends ? grant.asRevoked() : grant, List.of(taken), 0));
        });
    }

    private Optional<Posting> afterReturn(Posting back, Move ifExpired) {
        GrantStatus status = status(back.grantId());
        Move move = status == GrantStatus.REVOKED ? Move.REVOKE : ifExpired;
        return Optional.of(new Posting(move, back.grantId(), back.amount()))
                .filter(lost -> status != GrantStatus.ACTIVE);
    }

    /** Part or all of what one grant has, or up to three. */
    private List<Posting> some(Move move, Map<String, Long> from) {
        List<String> ids = new ArrayList<>(grants.keySet());
        Collections.shuffle(ids, random);
        return ids.stream()
                .filter(id -> from.getOrDefault(id, 0L) > 0)
                .limit(random.nextBoolean() ? 1 : 3)
                .map(id -> new Posting(
                        move, id, random.nextInt(4) == 0 ? from.get(id) : 1 + random.nextLong(from.get(id))))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private GrantStatus status(String grantId) {
        return grants.get(grantId).statusAt(now);
    }

    private Grant terms(String id, long amount, Category category, @Nullable Instant expiry, @Nullable Price price) {
        return new Grant(id, entries.size() + 1L, amount, 50, category, false, expiry, price);
    }

    private Operation operation() {
        return Operation.charged("job-" + entries.size(), entries.size() + 1L, 0, List.of());
    }

    private void add(AccountEvent event) {
        if (event.grant() != null) {
            grants.put(event.grant().id(), event.grant());
        }
        for (Posting posting : event.postings()) {
            Balance change = Balance.ZERO.after(List.of(posting));
            free.merge(posting.grantId(), change.available(), Long::sum);
            held.merge(posting.grantId(), change.reserved(), Long::sum);
            spent.merge(posting.grantId(), change.captured() - change.refunded(), Long::sum);
        }
        Entry last = entries.isEmpty() ? null : entries.get(entries.size() - 1);
        Balance balance = (last == null ? Balance.ZERO : last.balance()).after(event.postings());
        entries.add(new Entry(account, entries.size() + 1L, now, Origin.SYSTEM, event, balance, null, "")
                .chainedTo(last == null ? EntryHash.START : last.hash()));
    }
}
