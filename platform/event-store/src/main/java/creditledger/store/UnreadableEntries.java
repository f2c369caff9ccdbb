package creditledger.store;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import tools.jackson.core.JacksonException;

/**
 * The entries that this process has met and cannot read, because they have a type or a field that it does not know.
 * A payload that is not JSON at all is left out: that is damage, which no other node could read either.
 */
public final class UnreadableEntries {
    private static final Logger LOG = LoggerFactory.getLogger(UnreadableEntries.class);
    private static final int MOST = 100;

    /** Static, because entries are parsed wherever they are used. */
    private static final Set<EntryId> MET = ConcurrentHashMap.newKeySet();

    private static final String UNLESS_DISMISSED = """
            select * from ledger.entries_after(?, ? - 1, 1) e where not exists (
              select from ledger.finding f where f.account = e.account and kind = 'broken_chain' and status = 'dismissed')""";

    private final JdbcTemplate sql;
    private volatile List<EntryId> confirmed = List.of();

    private record EntryId(String account, long sequence) {}

    public UnreadableEntries(DataSource database) {
        this.sql = new JdbcTemplate(database);
    }

    static void note(StoredEntry entry) {
        if (MET.size() < MOST) {
            MET.add(new EntryId(entry.account(), entry.sequence()));
        }
    }

    public int count() {
        return confirmed.size();
    }

    /** Forgets the entries that were mended, or that an operator has accepted as damage. */
    @Scheduled(fixedDelay = 500)
    void check() {
        List<EntryId> met = List.copyOf(MET);
        List<EntryId> unreadable = met.stream().filter(this::isUnreadable).toList();
        met.stream().filter(id -> !unreadable.contains(id)).forEach(MET::remove);
        unreadable.stream()
                .filter(id -> !confirmed.contains(id))
                .forEach(id -> LOG.error(
                        "This node is not ready, because it cannot read entry {} of {}", id.sequence(), id.account()));
        confirmed = unreadable;
    }

    private boolean isUnreadable(EntryId id) {
        try {
            sql.query(
                    UNLESS_DISMISSED,
                    (row, number) -> StoredEntry.read(id.account(), row).entry(),
                    id.account(),
                    id.sequence());
            return false;
        } catch (JacksonException e) {
            return true;
        }
    }
}
