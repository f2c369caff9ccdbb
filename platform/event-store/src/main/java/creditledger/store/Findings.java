package creditledger.store;

import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/**
 * What one lookup found, all as of one moment.
 *
 * @param now the database's time, which is the only clock that decisions use
 * @param feedHash the hash of the last entry of any account
 */
public record Findings(Instant now, String feedHash, Map<Probe, StoredEntry> entries) {
    public Optional<StoredEntry> get(Probe probe) {
        return Optional.ofNullable(entries.get(probe));
    }
}
