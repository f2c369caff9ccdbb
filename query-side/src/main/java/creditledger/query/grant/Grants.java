package creditledger.query.grant;

import creditledger.api.value.GrantStatus;
import creditledger.api.value.Times;
import creditledger.query.table.Row;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.repository.Repository;

/** Finds grants in the query tables. The queries are native, because only SQL can name the indexed expressions. */
public interface Grants extends Repository<GrantRow, Row.Key> {
    Optional<GrantRow> findById(Row.Key key);

    /** Latest expiry first, and then newest first. */
    default List<GrantRow> list(String account, @Nullable GrantStatus status, Cursor last, int rows, Instant now) {
        Stream<Boolean> revoked = status == null ? Stream.of(true, false) : Stream.of(status == GrantStatus.REVOKED);
        return expiringBetween(
                revoked.map(flag -> account + " " + flag).toArray(String[]::new),
                status == GrantStatus.ACTIVE ? now.toString() : "-infinity",
                status == GrantStatus.EXPIRED ? now.toString() : Cursor.NEVER,
                last.expiry(),
                last.sequence(),
                rows);
    }

    /** One upper bound, the lower of the cursor and the status's own, so that the scan of each key starts at the page. */
    @NativeQuery("""
            select r.* from unnest(cast(:keys as text[])) k (wanted), lateral (
                select * from credit_grant
                where account || ' ' || cast(revoked as text) = k.wanted
                  and coalesce(expires_at, 'infinity') > cast(:above as timestamptz)
                  and (coalesce(expires_at, 'infinity'), sequence) < (
                      least(cast(:expiry as timestamptz), cast(:through as timestamptz)),
                      case when cast(:expiry as timestamptz) <= cast(:through as timestamptz) then :sequence
                           else 9223372036854775807 end)
                order by coalesce(expires_at, 'infinity') desc, sequence desc limit :rows) r
            order by coalesce(expires_at, 'infinity') desc, sequence desc limit :rows""")
    List<GrantRow> expiringBetween(String[] keys, String above, String through, String expiry, long sequence, int rows);

    /** The active grants that have credits, after the one with the id {@code last} unless that is empty. */
    @NativeQuery("""
            select * from credit_grant
            where account || ' ' = :account || ' ' and has_credits
              and coalesce(expires_at, 'infinity') > :now and not revoked
              and (:last = '' or (priority, coalesce(expires_at, 'infinity'), sequence) > (
                  select priority, coalesce(expires_at, 'infinity'), sequence from credit_grant
                  where account = :account and grant_id = :last))
            order by priority, coalesce(expires_at, 'infinity'), sequence limit :rows""")
    List<GrantRow> inSpendingOrder(String account, String last, int rows, Instant now);

    /** A grant's place in the list. No expiry counts as the latest of all. */
    record Cursor(String expiry, long sequence) {
        private static final String NEVER = "infinity";
        public static final Cursor TOP = new Cursor(NEVER, Long.MAX_VALUE);

        static Cursor parse(String text) {
            int space = text.indexOf(' ');
            long sequence = Long.parseLong(text.substring(0, Math.max(0, space)));
            String expiry = text.substring(space + 1);
            return new Cursor(
                    expiry.equals(NEVER)
                            ? NEVER
                            : Times.format(Times.parse(expiry).orElseThrow()),
                    sequence);
        }

        static String textOf(GrantView grant) {
            return grant.sequence() + " " + (grant.expiresAt() == null ? NEVER : Times.format(grant.expiresAt()));
        }
    }
}
