package creditledger.command.writer;

import static creditledger.sample.Sample.ACCOUNT;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.newKey;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.ChargeCredits;
import creditledger.api.command.Decision;
import creditledger.api.refusal.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FailureTest extends OnOneNode {
    @Test
    void aCommandThatTheDatabaseRefusesFailsAlone() {
        database.sql.execute("alter table ledger.event add check (payload not like '%poison%')");
        node.record(grant("pay", 100));
        List<AccountCommand> batch = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            batch.add(charge(i == 13 ? "poison" : "job-" + i, 1));
            batch.add(new ChargeCredits("other-" + i, newKey(), "job", 1));
        }

        List<Decision> decisions = node.writer.decideAll(batch);

        assertThat(decisions.get(26)).isEqualTo(QueuedCommand.FAILED);
        assertThat(decisions).filteredOn(Decision.Recorded.class::isInstance).hasSize(39);
        assertThat(node.head(ACCOUNT).balance().available()).isEqualTo(81);
        assertThat(node.head(ACCOUNT).event().operationId()).isEqualTo("job-19");
    }

    @Test
    void aFaultInTheStoresOwnSqlIsNoOutage() {
        database.sql.execute("alter table ledger.event rename column fingerprint to renamed");

        assertThat(node.decide(grant("pay", 10))).isEqualTo(QueuedCommand.FAILED);
    }

    @Test
    void nothingIsDecidedOnADamagedHistoryAndOtherAccountsGoOn() {
        node.writer.decideAll(List.of(grant("a", 10), charge("job", 10), grant("b", 1)));
        database.tamper("delete from ledger.event where sequence = 2");
        node.cache.evict(ACCOUNT);

        List<Decision> decisions =
                node.writer.decideAll(List.of(charge("again", 10), new ChargeCredits("other", newKey(), "job", 1)));

        assertThat(decisions.get(0)).isEqualTo(QueuedCommand.FAILED);
        assertThat(decisions.get(1)).isInstanceOf(Decision.Recorded.class);
    }

    @Test
    void aCacheThatIsAheadOfARestoredDatabaseIsNotBuiltUpon() {
        node.writer.decideAll(List.of(grant("kept", 10), grant("lost", 90)));
        database.tamper("delete from ledger.event where sequence = 2");
        try (TestNode other = new TestNode(database.pool)) {
            other.writer.decideAll(List.of(charge("one", 1), charge("two", 1)));
        }

        assertThat(node.record(charge("big", 50)).code()).isEqualTo(Refusal.INSUFFICIENT_CREDITS);
        assertThat(node.record(charge("small", 8)).balance().available()).isZero();
    }

    @Test
    void aRestoreIsNoticedByANodeThatWroteAlone() {
        node.record(grant("kept", 10));
        IntStream.range(0, 20).forEach(i -> node.record(grant("lost-" + i, 90)));
        database.tamper("delete from ledger.event where sequence > 1");

        assertThat(node.record(charge("big", 50)).code()).isEqualTo(Refusal.INSUFFICIENT_CREDITS);
        assertThat(node.head(ACCOUNT).sequence()).isEqualTo(2);
    }

    @Test
    void aConnectionLostJustAfterTheCommitMakesOneEntry() {
        node.record(grant("pay", 10));
        try (TestNode unlucky = new TestNode(database.losingTheAnswerToTheFirstAppend())) {
            assertThat(unlucky.decide(charge("job", 4))).isInstanceOf(Decision.Replayed.class);
            assertThat(unlucky.record(charge("next", 1)).sequence()).isEqualTo(3);
        }
        assertThat(node.head(ACCOUNT).balance().available()).isEqualTo(5);
    }

    @Test
    void aDatabaseThatRefusesWritesIsUnavailableAndTheRetrySucceeds() {
        node.record(grant("pay", 10));
        ChargeCredits charge = charge("job", 4);
        database.sql.execute("""
        create function full_disk() returns trigger language plpgsql as 'begin raise disk_full; end';
        create trigger full_disk before insert on ledger.event execute function full_disk()""");
        assertThat(node.decide(charge)).isEqualTo(QueuedCommand.UNAVAILABLE);

        database.sql.execute("drop trigger full_disk on ledger.event");
        assertThat(node.record(charge).balance().available()).isEqualTo(6);
    }
}
