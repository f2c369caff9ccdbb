package creditledger.query.grant;

import creditledger.api.value.GrantStatus;
import creditledger.api.value.Times;
import creditledger.query.table.Row;
import creditledger.web.Parameters;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.repository.Repository;

/**
 * Finds grants in the query tables. The queries are native, because only SQL can name the indexed expressions. Each
 * leaves out the grants that are restricted to others than the {@code reader}, as they show what those have spent.
 */
public interface Grants extends Repository<GrantRow, Row.Key> {
    @NativeQuery("""
            select * from credit_grant
            where account = :account and grant_id = :id and may_see(cast(:reader as jsonb), applies_to)""")
    Optional<GrantRow> find(String account, String id, String reader);

    /** Latest expiry first, and then newest first. */
    default List<GrantRow> list(
            String account, String reader, @Nullable GrantStatus status, Cursor last, int rows, Instant now) {
        boolean live = status == GrantStatus.ACTIVE || status == GrantStatus.SCHEDULED;
        return expiringBetween(
                sectionsWith(status).stream()
                        .map(section -> account + " " + section)
                        .toArray(String[]::new),
                live ? now.toString() : "-infinity",
                status == GrantStatus.EXPIRED ? now.toString() : Cursor.NEVER,
                status == GrantStatus.SCHEDULED ? now.toString() : "-infinity",
                status == GrantStatus.ACTIVE ? now.toString() : Cursor.NEVER,
                last.expiry(),
                last.sequence(),
                last.id(),
                reader,
                rows);
    }

    /** The values of the column {@code section} under which a grant with this status can be. */
    private static List<String> sectionsWith(@Nullable GrantStatus status) {
        if (status == null) {
            return List.of("revoked", "later", "at_once");
        }
        return switch (status) {
            case REVOKED -> List.of("revoked");
            case SCHEDULED -> List.of("later");
            case ACTIVE, EXPIRED -> List.of("later", "at_once");
        };
    }

    /** One upper bound, the lower of the cursor and the status's own, so that the scan of each key starts at the page. */
    @NativeQuery("""
            select r.* from unnest(cast(:keys as text[])) k (wanted), lateral (
                select * from credit_grant
                where account || ' ' || section = k.wanted
                  and coalesce(expires_at, 'infinity') > cast(:above as timestamptz)
                  and (coalesce(expires_at, 'infinity'), sequence, grant_id) < (
                      least(cast(:expiry as timestamptz), cast(:through as timestamptz)),
                      case when cast(:expiry as timestamptz) <= cast(:through as timestamptz) then :sequence
                           else 9223372036854775807 end,
                      :id)
                  and (section <> 'later'
                       or starts_at > cast(:startsAfter as timestamptz) and starts_at <= cast(:startsBy as timestamptz))
                  and may_see(cast(:reader as jsonb), applies_to)
                order by coalesce(expires_at, 'infinity') desc, sequence desc, grant_id desc limit :rows) r
            order by coalesce(expires_at, 'infinity') desc, sequence desc, grant_id desc limit :rows""")
    List<GrantRow> expiringBetween(
            String[] keys,
            String above,
            String through,
            String startsAfter,
            String startsBy,
            String expiry,
            long sequence,
            String id,
            String reader,
            int rows);

    /** The active grants that have credits, after the one with the id {@code last} unless that is empty. */
    @NativeQuery("""
            select * from credit_grant
            where account || ' ' = :account || ' ' and has_credits
              and coalesce(expires_at, 'infinity') > :now and not revoked and may_see(cast(:reader as jsonb), applies_to)
              and (:last = '' or (priority, applies_to is null, coalesce(expires_at, 'infinity'), sequence,
                                  coalesce(starts_at, '-infinity'), grant_id) > (
                  select priority, applies_to is null, coalesce(expires_at, 'infinity'), sequence,
                         coalesce(starts_at, '-infinity'), grant_id
                  from credit_grant where account = :account and grant_id = :last))
            order by priority, applies_to is null, coalesce(expires_at, 'infinity'), sequence,
                     coalesce(starts_at, '-infinity'), grant_id
            limit :rows""")
    List<GrantRow> inSpendingOrder(String account, String reader, String last, int rows, Instant now);

    /**
     * A grant's place in the list. No expiry counts as the latest of all.
     *
     * @param id tells apart the grants that one entry made. An empty one comes after them all
     */
    record Cursor(String expiry, long sequence, String id) {
        private static final String NEVER = "infinity";
        public static final Cursor TOP = new Cursor(NEVER, Long.MAX_VALUE, "");

        /** A cursor never expires, and those of earlier releases have no id. */
        static Cursor parse(String text) {
            String[] parts = text.split(" ", 3);
            String expiry = parts.length > 1 ? parts[1] : "";
            return new Cursor(
                    expiry.equals(NEVER)
                            ? NEVER
                            : Times.format(Times.parse(expiry).orElseThrow()),
                    Long.parseLong(parts[0]),
                    parts.length > 2 ? Parameters.reference("cursor", parts[2]) : "");
        }

        static String textOf(GrantView grant) {
            String expiry = grant.expiresAt() == null ? NEVER : Times.format(grant.expiresAt());
            return grant.sequence() + " " + expiry + " " + grant.grantId();
        }
    }
}
