package creditledger.query.webhook;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Each account's low-balance threshold, and those it had before. */
@Component
final class Thresholds {
    private final JdbcClient sql;

    /** The thresholds of some accounts, by the sequence after which each came into force. */
    record History(Map<String, NavigableMap<Long, Optional<Long>>> byAccount) {
        @Nullable
        Long at(String account, long sequence) {
            var latest = byAccount
                    .getOrDefault(account, Collections.emptyNavigableMap())
                    .lowerEntry(sequence);
            return latest == null ? null : latest.getValue().orElse(null);
        }
    }

    Thresholds(DataSource database) {
        this.sql = JdbcClient.create(database);
    }

    /** It holds from the account's next entry on. Null is none. */
    void set(String account, @Nullable Long threshold) {
        sql.sql("""
                        insert into ledger.threshold
                        select :account, coalesce(max(sequence), 0), :threshold::bigint from ledger.event where account = :account
                        on conflict (account, after_sequence) do update set threshold = excluded.threshold""").param("account", account).param("threshold", threshold).update();
    }

    History of(Collection<String> accounts) {
        History history = new History(new HashMap<>());
        if (accounts.isEmpty()) {
            return history;
        }
        sql.sql("select account, after_sequence, threshold from ledger.threshold where account = any (?)")
                .param(accounts.toArray(String[]::new))
                .query(row -> {
                    history.byAccount()
                            .computeIfAbsent(row.getString(1), account -> new TreeMap<>())
                            .put(row.getLong(2), Optional.ofNullable(row.getObject(3, Long.class)));
                });
        return history;
    }
}
