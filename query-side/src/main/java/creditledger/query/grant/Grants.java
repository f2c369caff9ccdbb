package creditledger.query.grant;

import creditledger.api.value.GrantStatus;
import creditledger.query.table.GrantRow;
import creditledger.query.table.QueryDatabase;
import creditledger.query.table.Ranges;
import creditledger.query.view.GrantView;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Finds grants in the query tables. */
@Component
public final class Grants {
    private static final String EXPIRY = "coalesce(expires_at, 'infinity')";

    /** One upper bound, the lower of the cursor and the status's own, so that the scan starts at the page. */
    private static final String LIST = Ranges.merged(
            "credit_grant",
            "account || ' ' || cast(revoked as text)",
            """
            %1$s > cast(:above as timestamptz) and (%1$s, sequence) < (
              least(cast(:expiry as timestamptz), cast(:through as timestamptz)),
              case when cast(:expiry as timestamptz) <= cast(:through as timestamptz) then :sequence else %2$d end)
            """.formatted(EXPIRY, Long.MAX_VALUE),
            EXPIRY + " desc, sequence desc");

    private static final String SPENDING_ORDER = """
            select * from projection.credit_grant
            where account || ' ' = :account || ' ' and has_credits
              and coalesce(expires_at, 'infinity') > :now and not revoked
              and (:last = '' or (priority, coalesce(expires_at, 'infinity'), sequence) > (
                select priority, coalesce(expires_at, 'infinity'), sequence from projection.credit_grant
                where account = :account and grant_id = :last))
            order by priority, coalesce(expires_at, 'infinity'), sequence limit :rows
            """;

    private final QueryDatabase tables;

    Grants(QueryDatabase tables) {
        this.tables = tables;
    }

    Optional<GrantView> find(String account, String id, Instant now) {
        return tables.find(GrantRow.class, new GrantRow.Key(account, id)).map(row -> row.viewAt(now));
    }

    /** Latest expiry first, and then newest first. */
    public List<GrantView> list(String account, @Nullable GrantStatus status, GrantKey last, int rows, Instant now) {
        Stream<Boolean> revoked = status == null ? Stream.of(true, false) : Stream.of(status == GrantStatus.REVOKED);
        Map<String, Object> parameters = Map.of(
                "keys",
                revoked.map(flag -> account + " " + flag).toArray(String[]::new),
                "above",
                status == GrantStatus.ACTIVE ? now.toString() : "-infinity",
                "through",
                status == GrantStatus.EXPIRED ? now.toString() : "infinity",
                "expiry",
                last.expiry(),
                "sequence",
                last.sequence(),
                "rows",
                rows);
        return select(LIST, parameters, now);
    }

    /** The active grants that have credits, after the one with the id {@code last} unless that is empty. */
    List<GrantView> inSpendingOrder(String account, String last, int rows, Instant now) {
        return select(SPENDING_ORDER, Map.of("account", account, "now", now, "last", last, "rows", rows), now);
    }

    private List<GrantView> select(String statement, Map<String, Object> parameters, Instant now) {
        return tables.select(GrantRow.class, statement, parameters).stream()
                .map(row -> row.viewAt(now))
                .toList();
    }
}
