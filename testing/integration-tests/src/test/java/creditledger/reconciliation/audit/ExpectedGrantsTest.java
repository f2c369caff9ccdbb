package creditledger.reconciliation.audit;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.entry.Entry;
import creditledger.query.Postgres;
import creditledger.query.QueryNode;
import creditledger.query.grant.GrantRow;
import creditledger.query.reporting.RandomLedger;
import creditledger.query.table.QueryDatabase;
import creditledger.store.StoreScan;
import java.util.List;
import javax.sql.DataSource;
import org.hibernate.StatelessSession;
import org.junit.jupiter.api.Test;

class ExpectedGrantsTest {
    /** With one entry to a page, every grant is let go as soon as it is used up, also those that share an entry. */
    @Test
    void grantsThatWereLetGoAreMadeAgainExactlyAsTheProjectionHasThem() {
        DataSource store = Postgres.migrated("ledger");
        RowSums sums = new RowSums();
        ExpectedGrants expected = new ExpectedGrants(sums, new StoreScan(store));
        try (QueryNode node = new QueryNode(store, Postgres.migrated("query"))) {
            for (int seed = 0; seed < 6; seed++) {
                List<Entry> history = RandomLedger.of("account-" + seed, seed, true);
                node.append(history);
                history.forEach(entry -> expected.add(List.of(entry)));
            }
            expected.live().forEach(sums::expect);
            node.awaitCaughtUp();
            QueryDatabase tables = node.get(QueryDatabase.class);
            tables.read(QueryNode.PATIENCE, () -> {
                        try (StatelessSession session = tables.openSession()) {
                            return session.createNativeQuery("select * from credit_grant", GrantRow.class)
                                    .list();
                        }
                    })
                    .forEach(sums::found);

            assertThat(node.column(
                            "select 1 from reporting.credit_grant where grant_id like '_refund.%.2' and captured > 0"))
                    .isNotEmpty();
            assertThat(sums.differences(tables.tables())).isEmpty();
        }
    }
}
