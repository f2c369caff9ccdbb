package creditledger.reconciliation.audit;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.value.Times;
import creditledger.query.History;
import creditledger.query.Postgres;
import creditledger.query.QueryNode;
import creditledger.query.table.QueryDatabase;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** A whole ledger, whose accounts take turns in the feed and come back to old ids many pages later. */
class AuditTest {
    private static final DataSource STORE = Postgres.migrated("ledger");
    private static final DataSource TABLES = Postgres.migrated("query");
    private static final QueryNode NODE = new QueryNode(STORE, TABLES);
    private static final int ACCOUNTS = 8;
    private static final int JOBS = 300;

    @BeforeAll
    static void writeAndDamage() {
        List<History> accounts = IntStream.range(0, ACCOUNTS)
                .mapToObj(n -> new History("a" + n)
                        .withoutKeys()
                        .grant("pay", 1_000, null)
                        .grant("small", 1, null))
                .toList();
        accounts.forEach(
                account -> NODE.append(account.reserve("all", "small", 1).capture("all", "small")));
        accounts.forEach(account -> NODE.append(eachJob(account, id -> account.reserve(id, "pay", 1))));
        accounts.forEach(account -> NODE.append(eachJob(account, id -> account.release(id, "pay"))));
        accounts.forEach(account ->
                NODE.append(eachJob(account, id -> account.reserve(id, "pay", 2).capture(id, "pay"))));
        accounts.forEach(account ->
                NODE.append(account.reserve("open", "pay", 1).revoke("pay", 399).chargeBack("small", 1)));
        NODE.awaitCaughtUp();
        new JdbcTemplate(STORE)
                .execute(
                        "insert into ledger.wake_up select distinct account, timestamptz 'epoch' from ledger.event where account <> 'a7'");
        new JdbcTemplate(TABLES).execute("""
                update projection.operation set sequence = 5 where account = 'a1' and operation_id = 'job-0';
                update projection.credit_grant set revoked = true where account = 'a3' and grant_id = 'small';
                update projection.credit_grant set captured = 0, expired = 1 where account = 'a2' and grant_id = 'small';
                update projection.ledger_entry set amount = 3 - amount where account = 'a4' and sequence in (5, 605);
                update projection.account_usage set quarters[1] = quarters[1] + 1 where account = 'a5' and figure = 'granted';
                update projection.account_balance set account = 'ghost' where account = 'a6'""");
    }

    @AfterAll
    static void stop() {
        NODE.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {100_000, JOBS + 10})
    void eachEntryIsCountedOnceAndOnlyTheDamageIsFoundHoweverFewHoldsFitInMemory(int mostLiveItems) {
        Audits.Outcome outcome =
                Audits.run(new Audit(STORE, NODE.get(QueryDatabase.class), mostLiveItems, false), Depth.FULL);

        assertThat(outcome.found())
                .containsExactlyInAnyOrder(
                        "a1: A replay differs from operation",
                        "a2: A replay differs from credit_grant",
                        "a3: A replay differs from credit_grant",
                        "a4: A replay differs from ledger_entry",
                        "a5: A replay differs from account_usage",
                        "a6: A replay differs from account_balance",
                        "a7: A hold, grant or allowance falls due at %s, and no timer is set for it"
                                .formatted(Times.format(History.FAR)),
                        "ghost: A replay differs from account_balance");
        assertThat(outcome.checked()).isEqualTo(ACCOUNTS * (4 * JOBS + 7));
    }

    private static History eachJob(History account, Consumer<String> step) {
        IntStream.range(0, JOBS).forEach(n -> step.accept("job-" + n));
        return account;
    }
}
