package creditledger.store.background;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.query.Postgres;
import creditledger.store.background.Leases.Lease;
import java.time.Duration;
import java.util.List;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class LeasesTest {
    private static final Duration HOUR = Duration.ofHours(1);

    private final DataSource database = Postgres.migrated("ledger");
    private final Leases first = new Leases(database, "ledger.lease");
    private final Leases second = new Leases(database, "ledger.lease");

    @Test
    void aJobStaysWithItsHolderWhoRenewsItInTheSameTerm() {
        first.claim("a", HOUR);

        assertThat(second.claim(List.of("a", "b"), HOUR)).extracting(Lease::job).containsExactly("b");
        assertThat(first.claim("a", HOUR).map(Lease::term)).contains(1L);
    }

    @Test
    void aLeaseThatHasLapsedIsTakenOverInANewTerm() {
        first.claim("a", HOUR);
        new JdbcTemplate(database).update("update ledger.lease set lapses_at = now() - interval '1 second'");

        assertThat(second.claim("a", HOUR).map(Lease::term)).contains(2L);
        assertThat(first.claim("a", HOUR)).isEmpty();
    }

    @Test
    void onlyTheHolderCanReleaseAJob() {
        first.claim("a", HOUR);

        second.release(List.of("a"));
        assertThat(second.claim("a", HOUR)).isEmpty();
        first.release(List.of("a"));
        assertThat(second.claim("a", HOUR)).isPresent();
    }
}
