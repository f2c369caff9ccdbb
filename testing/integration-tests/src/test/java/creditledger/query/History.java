package creditledger.query;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryHash;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.AccountEvent.CommandDeclined;
import creditledger.api.event.GrantEvent.CreditsGranted;
import creditledger.api.event.GrantEvent.GrantChargedBack;
import creditledger.api.event.GrantEvent.GrantRevoked;
import creditledger.api.event.OperationEvent.CreditsCaptured;
import creditledger.api.event.OperationEvent.CreditsCharged;
import creditledger.api.event.OperationEvent.CreditsRefunded;
import creditledger.api.event.OperationEvent.CreditsReserved;
import creditledger.api.event.OperationEvent.ReservationReleased;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Allocation;
import creditledger.api.value.Approval;
import creditledger.api.value.Balance;
import creditledger.api.value.Category;
import creditledger.api.value.Grant;
import creditledger.api.value.Move;
import creditledger.api.value.Operation;
import creditledger.api.value.OperationStatus;
import creditledger.api.value.Origin;
import creditledger.api.value.Posting;
import creditledger.store.AccountAppend;
import creditledger.store.NewEntry;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes one account's entries by hand, as the command side would have decided them. */
public final class History {
    public static final Instant START = Instant.parse("2020-01-01T00:00:00Z");
    public static final Instant FAR = Instant.parse("9999-12-31T23:59:59.999Z");

    private final String account;
    private final List<NewEntry> unsent = new ArrayList<>();
    private final Map<String, Operation> operations = new HashMap<>();
    private final Map<String, Grant> grants = new HashMap<>();
    private Balance balance = Balance.ZERO;
    private String hash = EntryHash.START;
    private String sentHash = EntryHash.START;
    private long sequence;
    private boolean keyed = true;
    private @Nullable Instant time;

    public History(String account) {
        this.account = account;
    }

    /** Entries are a second apart. */
    public static Instant timeOf(long sequence) {
        return START.plusSeconds(sequence);
    }

    /** For an audit, which would miss the digests of keys. */
    public History withoutKeys() {
        keyed = false;
        return this;
    }

    /** Gives the entries that follow this time, which must not go back. */
    public History at(Instant recordedAt) {
        time = recordedAt;
        return this;
    }

    public History charge(String id, String grant, long amount, Map<String, String> labels) {
        operations.put(id, Operation.charged(id, sequence + 1, amount, List.of(new Allocation(grant, amount)), labels));
        return add(new CreditsCharged(operations.get(id), List.of(new Posting(Move.CHARGE, grant, amount))));
    }

    /** Gives a whole charge back. */
    public History refund(String id, String grant) {
        Operation charge = operations.remove(id);
        return add(new CreditsRefunded(
                charge.afterRefund(charge.captured(), List.of()),
                List.of(new Posting(Move.REFUND, grant, charge.captured())),
                new Approval(id, "tester"),
                null,
                List.of(),
                List.of()));
    }

    public History decline(String id) {
        return add(new CommandDeclined(Refusal.INSUFFICIENT_CREDITS, id, 1));
    }

    public History grant(String id, long amount, @Nullable Instant expiresAt) {
        grants.put(id, new Grant(id, sequence + 1, amount, 50, Category.PAID, false, expiresAt, null));
        return add(new CreditsGranted(grants.get(id)));
    }

    /** A grant that starts at {@link #FAR}. */
    public History schedule(String id, long amount) {
        grants.put(id, new Grant(id, sequence + 1, amount, 50, Category.PAID, false, null, null, FAR, null));
        return add(new CreditsGranted(grants.get(id), null, true));
    }

    public History revoke(String id, long amount) {
        return add(new GrantRevoked(grants.get(id).asRevoked(), List.of(new Posting(Move.REVOKE, id, amount)), 0));
    }

    /** Takes back a grant whose credits are all spent. */
    public History chargeBack(String id, long amount) {
        return add(new GrantChargedBack(grants.get(id), List.of(new Posting(Move.CHARGE_BACK, id, amount)), true));
    }

    public History reserve(String id, String grant, long amount) {
        operations.put(id, Operation.reserved(id, sequence + 1, amount, FAR, Map.of()));
        return add(new CreditsReserved(operations.get(id), List.of(new Posting(Move.HOLD, grant, amount))));
    }

    public History capture(String id, String grant) {
        Operation hold = operations.remove(id);
        Operation ended = hold.afterCapture(hold.held(), sequence + 1)
                .afterEnd(OperationStatus.CAPTURED, List.of(new Allocation(grant, hold.held())));
        return add(new CreditsCaptured(ended, List.of(new Posting(Move.CAPTURE, grant, hold.held())), 0, List.of()));
    }

    public History release(String id, String grant) {
        Operation hold = operations.remove(id);
        return add(new ReservationReleased(
                hold.afterEnd(OperationStatus.RELEASED, List.of()),
                List.of(new Posting(Move.RELEASE, grant, hold.held())),
                List.of()));
    }

    private History add(AccountEvent event) {
        sequence++;
        balance = balance.after(event.postings());
        Origin origin = new Origin(keyed ? "key-" + sequence : null, "tester", "reason " + sequence, Map.of());
        Entry entry = new Entry(
                        account, sequence, requireNonNullElse(time, timeOf(sequence)), origin, event, balance, null, "")
                .chainedTo(hash);
        hash = entry.hash();
        unsent.add(NewEntry.of(entry));
        return this;
    }

    /** The entries written since the last call. */
    public AccountAppend take() {
        AccountAppend append = new AccountAppend(account, sentHash, List.copyOf(unsent), null, false, false);
        unsent.clear();
        sentHash = hash;
        return append;
    }
}
