package creditledger.reconciliation.replay;

import static creditledger.reconciliation.replay.InvalidEntryException.check;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryHash;
import creditledger.api.event.AccountEvent.LimitChanged;
import creditledger.api.event.EntryType;
import creditledger.api.event.OperationEvent;
import creditledger.api.value.Balance;
import creditledger.api.value.Grant;
import creditledger.api.value.Posting;
import creditledger.store.Probe;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A second fold of an account's entries, which shares no arithmetic with the one that wrote them. It keeps its own
 * state, and takes what an entry states only as a claim to check.
 */
final class AccountFold {
    private final Totals totals = new Totals();
    private final GrantFold grants = new GrantFold();
    private final OperationFold operations = new OperationFold();
    private final RegionFold regions = new RegionFold();
    private final LossFold losses = new LossFold();
    private final AllowanceFold allowances = new AllowanceFold(grants, operations);
    private final LimitFold limits = new LimitFold();
    private long sequence;
    private String hash = EntryHash.START;
    private Instant recordedAt = Instant.MIN;

    /** What a snapshot holds. */
    record State(
            long sequence,
            String hash,
            Instant recordedAt,
            Balance balance,
            List<GrantFold.GrantBalance> grants,
            List<ReplayedOperation.OpenHold> holds,
            RegionFold.@Nullable Regions regions,
            @Nullable List<LossFold.Loss> losses,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> budgets,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<ReplayedAllowance.State> allowances,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<LimitFold.Counts> limits) {}

    /**
     * The state, with what the fold needs besides if it stops between two entries of one step.
     *
     * @param expired by allowance and grant, what has expired at a boundary that is being recorded
     */
    record Saved(State state, Instant asOf, Map<String, Map<String, Long>> expired) {}

    /** Makes a new fold go on from where another was saved. */
    void resume(Saved saved) {
        State state = saved.state();
        sequence = state.sequence();
        hash = state.hash();
        recordedAt = state.recordedAt();
        totals.resume(state.balance());
        grants.resume(state.grants(), saved.asOf());
        state.holds().forEach(operations::resume);
        regions.resume(state.regions(), state.budgets());
        requireNonNull(state.losses()).forEach(losses::resume);
        state.allowances().forEach(allowance -> allowances.resume(allowance, saved.expired()));
        state.limits().forEach(limits::resume);
    }

    Saved save() {
        return new Saved(state(), grants.asOf(), allowances.expired());
    }

    /** @throws InvalidEntryException if the entry does not follow */
    void apply(Entry entry) {
        check(!entry.recordedAt().isBefore(recordedAt), "goes back in time");
        totals.apply(entry);
        grants.apply(entry);
        totals.checkBalance(entry, grants.restrictedAndFree());
        boolean opens = entry.event().type() == EntryType.BUDGETED
                && !regions.openAtHome().contains(entry.event().operationId());
        regions.apply(entry.event());
        losses.apply(entry.event());
        if (entry.event() instanceof OperationEvent event) {
            operations.apply(entry, event, limits);
        } else {
            LimitFold.checkUncounted(entry);
        }
        if (entry.event() instanceof LimitChanged change) {
            limits.change(change, entry.sequence());
        }
        // A restored home adopts its budgets even beside a limit.
        check(
                !(opens || entry.event().type() == EntryType.LIMIT_SET)
                        || limits.isEmpty()
                        || regions.openAtHome().isEmpty(),
                "leaves both a limit and an open budget");
        allowances.apply(entry);
        grants.checkNextExpiry(entry, allowances.wouldCarry());
        sequence = entry.sequence();
        hash = entry.hash();
        recordedAt = entry.recordedAt();
    }

    long sequence() {
        return sequence;
    }

    String hash() {
        return hash;
    }

    /** When the ledger must next write an entry by itself, if ever. */
    @Nullable
    Instant nextDeadline() {
        return Stream.of(grants.deadlines(), operations.deadlines(), allowances.deadlines())
                .flatMap(deadlines -> deadlines)
                .min(Comparator.naturalOrder())
                .orElse(null);
    }

    int liveItems() {
        return grants.size() + operations.size() + losses.size() + allowances.size() + limits.size();
    }

    /** The operations and grants that an entry names, and that are either new or forgotten. */
    void forEachUnknown(Entry entry, Consumer<Probe> unknown) {
        if (entry.event() instanceof OperationEvent event && !operations.has(event.operationId())) {
            unknown.accept(Probe.operation(entry.account(), event.operationId()));
        }
        forEachGrant(entry, id -> {
            if (!grants.has(id)) {
                unknown.accept(Probe.grant(entry.account(), id));
            }
        });
    }

    void recall(Probe probe, Entry latest) {
        if (probe.kind() == Probe.Kind.GRANT) {
            latest.event().grants().stream()
                    .filter(terms -> terms.id().equals(probe.name()))
                    .forEach(grants::recall);
        } else {
            operations.recall(requireNonNull(latest.event().operation()), latest.counts());
        }
    }

    void forgetEnded(Entry entry, Consumer<Probe> forgotten) {
        if (entry.event() instanceof OperationEvent event && operations.forgetIfEnded(event.operationId())) {
            forgotten.accept(Probe.operation(entry.account(), event.operationId()));
        }
        forEachGrant(entry, id -> {
            if (grants.forgetIfEmpty(id)) {
                forgotten.accept(Probe.grant(entry.account(), id));
            }
        });
    }

    private static void forEachGrant(Entry entry, Consumer<String> named) {
        for (Posting posting : entry.event().postings()) {
            if (posting.ofAGrant()) {
                named.accept(posting.grantId());
            }
        }
        for (Grant terms : entry.event().grants()) {
            named.accept(terms.id());
        }
    }

    State state() {
        return new State(
                sequence,
                hash,
                recordedAt,
                totals.balance(),
                grants.live(),
                operations.open(),
                regions.state(),
                losses.state(),
                regions.openAtHome(),
                allowances.state(),
                limits.state());
    }
}
