package creditledger.query.operation;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.query.History;
import creditledger.query.Postgres;
import creditledger.query.QueryNode;
import creditledger.query.balance.BalanceView;
import creditledger.query.table.QueryDatabase;
import creditledger.web.Page;
import creditledger.web.Paging;
import org.junit.jupiter.api.Test;

class OperationSearchTest {
    @Test
    void aSearchGoesOnPastAPageOfAccountsThatHasNoMatch() {
        try (QueryNode node = new QueryNode(Postgres.migrated("ledger"), Postgres.migrated("query"))) {
            node.append(new History("zebra").grant("pay", 1, null));
            node.awaitCaughtUp();
            node.get(QueryDatabase.class).sql().update("""
                    insert into projection.account_balance
                      (account, hash, sequence, available, reserved, granted, captured, released, refunded, expired, revoked,
                       credit_limit, frozen, scheduled, restricted)
                    select 'idle-' || n, '', 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, false, 0, 0 from generate_series(1, ?) n
                    """, Operations.ACCOUNTS_PER_PAGE);

            Page<BalanceView> first = page(node, null);
            Page<BalanceView> second = page(node, first.nextCursor());

            assertThat(first.data()).isEmpty();
            assertThat(second.data()).map(BalanceView::account).containsExactly("zebra");
            assertThat(second.nextCursor()).isNull();
        }
    }

    private static Page<BalanceView> page(QueryNode node, String cursor) {
        return node.get(QueryDatabase.class)
                .read(
                        QueryNode.PATIENCE,
                        () -> node.get(Operations.class).accountsWith("pay", new Paging("search", cursor, 10)));
    }
}
