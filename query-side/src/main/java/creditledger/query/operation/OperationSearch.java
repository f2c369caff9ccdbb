package creditledger.query.operation;

import creditledger.query.table.BalanceRow;
import creditledger.query.table.QueryDatabase;
import creditledger.query.view.BalanceView;
import creditledger.web.Page;
import creditledger.web.Paging;
import creditledger.web.Parameters;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Finds the accounts that have used an id, by one probe for each account. That spares every entry another index. */
@Component
final class OperationSearch {
    /** The most that one page looks at, which bounds its cost. */
    static final int ACCOUNTS_PER_PAGE = 25_000;

    private static final String LAST_ACCOUNT =
            "select account from projection.account_balance where account > ? order by account offset ? limit 1";

    /**
     * "!" is the character after the space, so the range holds this id's entries of every type and no others. The
     * probe's order leaves the planner no other index.
     */
    private static final String MATCHES = """
            select b.* from (select * from projection.account_balance where account > :after order by account limit :accounts) b,
              lateral (select from projection.ledger_entry e
                       where e.account || ' ' || e.operation_id || ' ' || e.type > b.account || ' ' || :id || ' '
                         and e.account || ' ' || e.operation_id || ' ' || e.type < b.account || ' ' || :id || '!'
                       order by e.account || ' ' || e.operation_id || ' ' || e.type limit 1) used
            order by b.account limit :rows
            """;

    private final QueryDatabase tables;

    OperationSearch(QueryDatabase tables) {
        this.tables = tables;
    }

    Page<BalanceView> accountsWith(String id, Paging paging) {
        String after = paging.lastKey(Parameters::account).orElse("");
        var parameters = Map.of("id", id, "after", after, "accounts", ACCOUNTS_PER_PAGE, "rows", paging.rowsToFetch());
        List<BalanceView> found = tables.select(BalanceRow.class, MATCHES, parameters).stream()
                .map(BalanceRow::view)
                .toList();
        Page<BalanceView> page = paging.page(found, BalanceView::account);
        if (page.nextCursor() != null) {
            return page;
        }
        List<String> last = tables.sql().queryForList(LAST_ACCOUNT, String.class, after, ACCOUNTS_PER_PAGE - 1);
        return new Page<>(
                found, last.stream().findFirst().map(paging::cursorAfter).orElse(null));
    }
}
