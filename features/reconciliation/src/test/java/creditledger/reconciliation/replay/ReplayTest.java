package creditledger.reconciliation.replay;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryHash;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.AccountEvent.CommandDeclined;
import creditledger.api.event.GrantEvent.CreditsGranted;
import creditledger.api.event.GrantEvent.GrantRevoked;
import creditledger.api.event.OperationEvent.CreditsCharged;
import creditledger.api.event.OperationEvent.CreditsRefunded;
import creditledger.api.event.OperationEvent.CreditsReserved;
import creditledger.api.event.OperationEvent.ReservationExpired;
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
import creditledger.store.EntryCodec;
import creditledger.store.NewEntry;
import creditledger.store.Probe;
import creditledger.store.ScannedEntry;
import creditledger.store.StoredEntry;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Histories whose hashes are right, as a forger or a faulty release would write them. */
class ReplayTest {
    private static final Instant NOW = Instant.parse("2030-01-01T00:00:00Z");
    private static final Grant GRANT = new Grant("pay", 1, 10, 50, Category.PAID, false, null, null);
    private static final Operation CHARGE = Operation.charged("job", 2, 4, List.of(new Allocation("pay", 4)), Map.of());

    private final List<ScannedEntry> rows = new ArrayList<>();
    private Balance balance = Balance.ZERO;
    private String hash = EntryHash.START;

    @BeforeEach
    void grantTenAndChargeFour() {
        add(new CreditsGranted(GRANT));
        add(new CreditsCharged(CHARGE, postings(Move.CHARGE, 4)));
    }

    @Test
    void anHonestHistoryPasses() {
        add(refund(CHARGE.afterRefund(4, List.of()), 4));
        assertThat(faults()).isEmpty();
    }

    @Test
    void aStoredBalanceIsNotTrusted() {
        balance = balance.after(postings(Move.GRANT, 1));
        add(new CommandDeclined(Refusal.INSUFFICIENT_CREDITS, "other", 99));
        assertThat(faults()).containsExactly("Entry 3 states a balance that its history does not give");
    }

    @Test
    void anEntryMayMakeOnlyTheMovesOfItsType() {
        add(new GrantRevoked(GRANT, postings(Move.GRANT, 5), 0));
        assertThat(faults()).containsExactly("Entry 3 moves credits in a way that its type may not");
    }

    @Test
    void creditsCannotComeFromNowhere() {
        add(new CreditsRefunded(
                CHARGE, postings(Move.REISSUE_IN, 5), new Approval("ok", "support"), null, List.of(), List.of()));
        assertThat(faults()).containsExactly("Entry 3 makes or loses credits");
    }

    @Test
    void aGrantCannotBeOverdrawn() {
        add(new CreditsCharged(
                Operation.charged("big", 3, 7, List.of(new Allocation("pay", 7)), Map.of()), postings(Move.CHARGE, 7)));
        assertThat(faults()).containsExactly("Entry 3 overdraws a grant");
    }

    @Test
    void aJobCannotBeBilledTwice() {
        add(new CreditsCharged(
                Operation.charged("job", 3, 1, List.of(new Allocation("pay", 1)), Map.of()), postings(Move.CHARGE, 1)));
        assertThat(faults()).containsExactly("Entry 3 bills an operation again");
    }

    @Test
    void aPaymentCannotBeGrantedTwice() {
        add(new CreditsGranted(new Grant("pay", 3, 10, 50, Category.PAID, false, null, null)));
        assertThat(faults()).containsExactly("Entry 3 uses a grant's id again");
    }

    @Test
    void aRefundCannotExceedItsCapture() {
        add(refund(CHARGE.afterRefund(5, List.of()), 5));
        assertThat(faults()).containsExactly("Entry 3 moves credits that its operation does not have");
    }

    @Test
    void aStoredOperationIsNotTrusted() {
        add(refund(CHARGE, 4));
        assertThat(faults()).containsExactly("Entry 3 states an operation that its history does not give");
    }

    @Test
    void aHoldCannotExpireEarly() {
        Operation hold = Operation.reserved("held", 3, 2, NOW.plusSeconds(1), Map.of());
        add(new CreditsReserved(hold, postings(Move.HOLD, 2)));
        add(new ReservationExpired(
                hold.afterEnd(OperationStatus.EXPIRED, List.of()), postings(Move.RELEASE, 2), List.of()));
        assertThat(faults()).containsExactly("Entry 4 is on the wrong side of its hold's deadline");
    }

    private static CreditsRefunded refund(Operation after, long amount) {
        return new CreditsRefunded(
                after, postings(Move.REFUND, amount), new Approval("ok", "support"), null, List.of(), List.of());
    }

    private static List<Posting> postings(Move move, long amount) {
        return List.of(new Posting(move, "pay", amount));
    }

    private void add(AccountEvent event) {
        long sequence = rows.size() + 1L;
        balance = balance.after(event.postings());
        Entry entry = new Entry("acme", sequence, NOW, Origin.SYSTEM, event, balance, null, "").chainedTo(hash);
        hash = entry.hash();
        List<byte[]> digests = Stream.of(Probe.Kind.values())
                .skip(1)
                .map(NewEntry.of(entry)::digest)
                .toList();
        rows.add(new ScannedEntry(
                sequence, new StoredEntry("acme", sequence, hash, 0, EntryCodec.encode(entry)), digests));
    }

    private List<String> faults() {
        // With nothing forgotten and no snapshot, it asks nothing of the store.
        AccountReplay replay = new AccountReplay("acme", null);
        rows.stream().map(replay::follow).toList().forEach(entry -> replay.apply(entry, entry.sequence()));
        return replay.discrepancies(NOW).stream().map(Discrepancy::detail).toList();
    }
}
