package creditledger.server.database;

import creditledger.embedded.EmbeddedDatabase;
import creditledger.server.settings.Settings;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where the event store is.
 *
 * @param embedded the database itself, if this process started it and so must stop it
 */
record MainDatabase(DatabaseAddress address, @Nullable EmbeddedDatabase embedded) implements AutoCloseable {
    static Optional<MainDatabase> external(Settings settings) {
        return DatabaseAddress.of(settings, "spring.datasource").map(address -> new MainDatabase(address, null));
    }

    static MainDatabase of(EmbeddedDatabase started) {
        return new MainDatabase(DatabaseAddress.of(started), started);
    }

    /** The query tables are here too, unless the settings give them a database of their own. */
    DatabaseAddress queryAddress(Settings settings) {
        return DatabaseAddress.of(settings, "ledger.query.datasource")
                .map(own -> own.orLoginOf(address))
                .orElse(address);
    }

    @Override
    public void close() {
        if (embedded != null) {
            embedded.close();
        }
    }
}
