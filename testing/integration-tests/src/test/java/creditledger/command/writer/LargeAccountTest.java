package creditledger.command.writer;

import static creditledger.api.event.EntryType.CHARGED;
import static creditledger.api.event.EntryType.GRANTED;
import static creditledger.api.event.EntryType.REFUNDED;
import static creditledger.api.event.EntryType.RESERVED;
import static creditledger.sample.Sample.ACCOUNT;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.capture;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.newKey;
import static creditledger.sample.Sample.refund;
import static creditledger.sample.Sample.release;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.command.ChargeCredits;
import creditledger.api.command.GrantCredits;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Balance;
import creditledger.api.value.Category;
import creditledger.api.value.Limits;
import creditledger.command.writer.CommandQueue.AccountBatch;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.util.unit.DataSize;

class LargeAccountTest extends OnOneNode {
    @Test
    void aNodeStartsFromTheSnapshotAndNotFromTheFirstEntry() {
        takeSnapshot();
        database.tamper("update ledger.event set payload = 'unreadable' where sequence = 1");

        assertThat(node.record(capture("job-0")).balance()).isEqualTo(new Balance(1_000, 999, 2_000, 1, 0, 0, 0, 0));
    }

    @Test
    void aSnapshotThatCannotBeReadIsIgnored() {
        takeSnapshot();
        database.sql.update("update ledger.snapshot set state = '{\"from\": \"another release\"}'");

        assertThat(node.record(capture("job-0")).balance().reserved()).isEqualTo(999);
    }

    @Test
    void aSnapshotFromBeforeARestoreIsIgnored() {
        takeSnapshot();
        database.tamper("delete from ledger.event where sequence > 1");

        assertThat(node.record(charge("all", 2_000)).type()).isEqualTo(CHARGED);
    }

    @Test
    void aNodeThatHasJustStartedLoadsABatchsAccountsFromTheirSnapshotsAndTheEntriesSince() {
        node.recordAll(3, i -> new GrantCredits("tenant-" + i, newKey(), "pay", 100, null, 50, Category.PAID, null));
        node.recordAll(120, i -> new ChargeCredits("tenant-" + i % 3, newKey(), "job-" + i, 1));
        node.recordAll(9, i -> new ChargeCredits("tenant-" + i % 3, newKey(), "later-" + i, 1));
        node.saveSnapshots();
        database.sql.update("delete from ledger.snapshot where account = 'tenant-2'");
        database.tamper("update ledger.event set payload = 'unreadable' where sequence = 1 and account <> 'tenant-2'");
        List<String> accounts = List.of("tenant-0", "tenant-1", "tenant-2");

        try (TestNode started = new TestNode(database.pool)) {
            started.cache.loadMissing(
                    accounts.stream().map(id -> new AccountBatch(id, List.of())).toList(),
                    id -> new AccountCache.Head(44, node.head(id).hash()));

            assertThat(accounts)
                    .allSatisfy(id -> assertThat(started.cache.peek(id)).isEqualTo(node.cache.peek(id)));
        }
    }

    @Test
    void theCacheIsBoundedAndAnEvictedAccountComesBack() {
        try (TestNode small = new TestNode(database.pool, DataSize.ofKilobytes(100))) {
            small.recordAll(
                    1_000, i -> new GrantCredits("tenant-" + i, newKey(), "pay", 5, null, 50, Category.PAID, null));
            assertThat(small.cache.size()).isBetween(1L, 100L);
            small.recordAll(1_000, i -> new ChargeCredits("tenant-" + i, newKey(), "job", 5));
        }
    }

    @Test
    void anAccountHasAtMostTenThousandGrantsWithCreditLeft() {
        node.recordAll(Limits.GRANTS_WITH_CREDIT, i -> grant("pay-" + i, 1));
        assertThat(node.record(grant("more", 1)).code()).isEqualTo(Refusal.LIMIT_EXCEEDED);

        node.record(charge("job", 1));
        assertThat(node.record(grant("more", 1)).type()).isEqualTo(GRANTED);
        assertThat(node.record(refund("job", "ok")).type()).isEqualTo(REFUNDED);
    }

    @Test
    void anAccountHasAtMostAHundredThousandOpenReservations() {
        node.record(grant("pay", 1_000_000));
        node.recordAll(Limits.OPEN_RESERVATIONS, i -> authorize("job-" + i, 1));
        assertThat(node.record(authorize("more", 1)).code()).isEqualTo(Refusal.LIMIT_EXCEEDED);

        node.record(release("job-7"));
        assertThat(node.record(authorize("more", 1)).type()).isEqualTo(RESERVED);
    }

    private void takeSnapshot() {
        node.record(grant("pay", 2_000));
        node.recordAll(1_000, i -> authorize("job-" + i, 1));
        node.saveSnapshots();
        node.cache.evict(ACCOUNT);
    }
}
