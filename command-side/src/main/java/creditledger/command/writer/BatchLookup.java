package creditledger.command.writer;

import static java.util.Objects.requireNonNull;

import creditledger.api.command.CommandKind;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.RefundCredits;
import creditledger.api.entry.Entry;
import creditledger.api.event.AccountEvent;
import creditledger.api.region.Budget;
import creditledger.api.value.Grant;
import creditledger.api.value.LimitCount;
import creditledger.api.value.Operation;
import creditledger.command.account.rules.Lookup;
import creditledger.command.account.state.AccountState;
import creditledger.command.writer.AccountCache.Head;
import creditledger.command.writer.CommandQueue.AccountBatch;
import creditledger.store.EntryReader;
import creditledger.store.KnownEntry;
import creditledger.store.LookupResult;
import creditledger.store.NewEntry;
import creditledger.store.Probe;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a batch knows of the store: the answers of one round trip, overlaid with the entries that it has decided since. */
final class BatchLookup {
    private final EntryReader reader;
    private final Set<Probe> asked;
    private final Map<Probe, KnownEntry> known;
    private final Instant now;

    BatchLookup(EntryReader reader, List<AccountBatch> batch, AccountCache accounts) {
        this.reader = reader;
        this.asked = new HashSet<>(batch.size() * 8);
        for (AccountBatch part : batch) {
            asked.add(Probe.head(part.account()));
            AccountState cached = accounts.peek(part.account());
            part.commands().forEach(queued -> askAhead(queued, cached));
        }
        LookupResult found = reader.lookUp(asked);
        this.now = found.now();
        this.known = new HashMap<>(asked.size() * 2);
        known.putAll(found.entries());
    }

    /** Guesses what the command's rule will want. This only saves round trips: whatever it misses is fetched when needed. */
    private void askAhead(QueuedCommand queued, @Nullable AccountState cached) {
        if (queued.command() instanceof KeyedCommand command) {
            asked.add(requireNonNull(queued.key()));
            String id = command.operationId();
            if (command.kind() == CommandKind.GRANT || command.kind() == CommandKind.REVOKE) {
                asked.add(Probe.grant(command.account(), id));
            } else if (command.kind() == CommandKind.START_ALLOWANCE) {
                asked.add(Probe.allowance(command.account(), id));
            } else if (cached == null || cached.hold(id) == null) {
                asked.add(Probe.operation(command.account(), id));
            }
            if (command instanceof RefundCredits refund) {
                asked.add(
                        Probe.approval(command.account(), id, refund.approval().id()));
            }
        }
    }

    /** The database's time at the lookup. */
    Instant now() {
        return now;
    }

    /** Where the account's stored history ended at the lookup. */
    Head head(String account) {
        KnownEntry last = known.get(Probe.head(account));
        return last == null ? Head.EMPTY : new Head(last.sequence(), last.hash());
    }

    AccountLookup of(String account) {
        return new AccountLookup(account);
    }

    /** Answers the questions of one account's rules. Any of them may throw {@link HeadMoved}. */
    final class AccountLookup implements Lookup {
        private final String account;

        private final Deque<NewEntry> unstoredNewestFirst = new ArrayDeque<>(2);

        private AccountLookup(String account) {
            this.account = account;
        }

        @Override
        public Instant now() {
            return now;
        }

        @Override
        public Optional<Operation> operation(String operationId) {
            return event(Probe.operation(account, operationId)).map(AccountEvent::operation);
        }

        @Override
        public List<LimitCount> counts(String operationId) {
            KnownEntry latest = find(Probe.operation(account, operationId));
            return latest == null ? List.of() : latest.entry().counts();
        }

        @Override
        public boolean allowanceExists(String allowanceId) {
            return find(Probe.allowance(account, allowanceId)) != null;
        }

        @Override
        public Map<String, Grant> grants(Collection<String> grantIds) {
            List<Probe> probes =
                    grantIds.stream().map(id -> Probe.grant(account, id)).toList();
            fetch(probes);
            return probes.stream()
                    .flatMap(probe -> event(probe).map(AccountEvent::grant).stream())
                    .collect(Collectors.toMap(Grant::id, grant -> grant));
        }

        @Override
        public Stream<AccountEvent> operationHistory(String operationId) {
            return history(Probe.operation(account, operationId));
        }

        @Override
        public Stream<AccountEvent> grantHistory(String grantId) {
            return history(Probe.grant(account, grantId));
        }

        private Stream<AccountEvent> history(Probe probe) {
            Stream<Entry> unstored = unstoredNewestFirst.stream()
                    .filter(entry -> entry.probes().contains(probe))
                    .map(NewEntry::entry);
            return Stream.concat(unstored, reader.history(probe, head(account).sequence()))
                    .map(Entry::event);
        }

        @Override
        public Optional<Budget> budget(String budgetId) {
            return event(Probe.budget(account, budgetId)).map(AccountEvent::budget);
        }

        @Override
        public boolean approvalUsed(String operationId, String approvalId) {
            return find(Probe.approval(account, operationId, approvalId)) != null;
        }

        @Nullable
        KnownEntry find(Probe probe) {
            KnownEntry entry = known.get(probe);
            if (entry == null && !asked.contains(probe)) {
                fetch(List.of(probe));
                return known.get(probe);
            }
            return entry;
        }

        /** Lets the batch's later commands find an entry that is not stored yet. */
        void add(NewEntry entry) {
            unstoredNewestFirst.addFirst(entry);
            entry.probes().forEach(probe -> known.put(probe, entry));
        }

        /** Forgets the entries that were added last. What they had hidden is looked up again if it is needed. */
        void removeNewest(int count) {
            for (int i = 0; i < count; i++) {
                for (Probe probe : unstoredNewestFirst.removeFirst().probes()) {
                    known.remove(probe);
                    // A key gets an entry only if it had none, so there is nothing to look up again.
                    if (probe.kind() != Probe.Kind.KEY) {
                        asked.remove(probe);
                    }
                }
            }
            unstoredNewestFirst
                    .descendingIterator()
                    .forEachRemaining(entry -> entry.probes().forEach(probe -> known.put(probe, entry)));
        }

        Head storedHead() {
            return head(account);
        }

        private Optional<AccountEvent> event(Probe probe) {
            return Optional.ofNullable(find(probe)).map(found -> found.entry().event());
        }

        /** Looks up, in one round trip, the probes that have not been asked yet. */
        private void fetch(List<Probe> probes) {
            List<Probe> missing = probes.stream()
                    .filter(probe -> !known.containsKey(probe) && asked.add(probe))
                    .toList();
            if (missing.isEmpty()) {
                return;
            }
            reader.lookUp(missing).entries().forEach((probe, entry) -> {
                if (entry.sequence() > head(account).sequence()) {
                    throw new HeadMoved();
                }
                known.put(probe, entry);
            });
        }
    }

    /** Another writer has appended to the account since the batch's lookup. */
    static final class HeadMoved extends RuntimeException {
        private static final long serialVersionUID = 1;

        HeadMoved() {
            super(null, null, false, false);
        }
    }
}
