package creditledger.reconciliation.replay;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.entry.Entry;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.AccountEvent.DebtRepaid;
import creditledger.api.event.EntryType;
import creditledger.api.value.LimitCount;
import creditledger.command.account.state.AccountState;
import creditledger.store.StoredJson;
import creditledger.testkit.AccountFixture;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A history that the rules wrote, with an entry changed as a faulty rule would write it: the totals that follow agree
 * with the change. Each method changes the last entry of a type.
 */
final class Forgery {
    private final List<Entry> entries;

    private Forgery(List<Entry> entries) {
        this.entries = entries;
    }

    static Forgery of(AccountFixture honest) {
        Forgery unchanged = new Forgery(honest.entries());
        assertThat(unchanged.fault()).as("the fault in the honest history").isNull();
        return unchanged;
    }

    /** Replaces text in the event's stored form, in which a time is a number of milliseconds. */
    Forgery replacing(EntryType type, Object from, Object to) {
        return with(type, entry -> {
            String json = StoredJson.MAPPER.writeValueAsString(entry.event());
            assertThat(json).contains(text(from));
            AccountEvent event = StoredJson.MAPPER.readValue(json.replace(text(from), text(to)), AccountEvent.class);
            return copy(entry, entry.recordedAt(), event, entry.counts());
        });
    }

    private static String text(Object value) {
        return value instanceof Instant time
                ? Long.toString(time.toEpochMilli())
                : value.toString().replace('\'', '"');
    }

    /** An entry that does nothing takes its place, so that the later ones keep their sequences. */
    Forgery without(EntryType type) {
        return with(type, entry -> copy(entry, entry.recordedAt(), new DebtRepaid(List.of()), List.of()));
    }

    Forgery recordedAt(EntryType type, Instant time) {
        return with(type, entry -> copy(entry, time, entry.event(), entry.counts()));
    }

    Forgery counting(EntryType type, LimitCount... counts) {
        return with(type, entry -> copy(entry, entry.recordedAt(), entry.event(), List.of(counts)));
    }

    private Forgery with(EntryType type, UnaryOperator<Entry> change) {
        List<Entry> changed = new ArrayList<>(entries);
        int last = entries.stream().map(entry -> entry.event().type()).toList().lastIndexOf(type);
        changed.set(last, change.apply(entries.get(last)));
        return new Forgery(changed);
    }

    private static Entry copy(Entry entry, Instant time, AccountEvent event, List<LimitCount> counts) {
        return new Entry(
                entry.account(), entry.sequence(), time, entry.origin(), event, entry.balance(), null, counts, "");
    }

    /** What the fold says of the first entry that it refuses, or null if it refuses none. */
    String fault() {
        return faultWith(UnaryOperator.identity());
    }

    /** The same if the last entry states something else about the account. */
    String faultWith(UnaryOperator<Entry> restatingTheLast) {
        AccountState writer = new AccountState();
        AccountFold fold = new AccountFold();
        for (Entry given : entries) {
            Entry entry = writer.entryFor(
                            given.account(), given.recordedAt(), given.origin(), given.event(), given.counts())
                    .entry();
            try {
                fold.apply(entry.sequence() == entries.size() ? restatingTheLast.apply(entry) : entry);
            } catch (InvalidEntryException fault) {
                return fault.getMessage();
            }
            writer.apply(entry);
        }
        return null;
    }
}
