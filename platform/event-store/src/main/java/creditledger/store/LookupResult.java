package creditledger.store;

import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/**
 * What one lookup found, all as of one moment.
 *
 * @param now the database's time, which is the only clock that decisions use
 */
public record LookupResult(Instant now, Map<Probe, StoredEntry> entries) {
    public Optional<StoredEntry> get(Probe probe) {
        return Optional.ofNullable(entries.get(probe));
    }
}
