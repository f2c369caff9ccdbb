package creditledger.server.settings;

import creditledger.api.value.Coded;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A side of the ledger that a process may run. */
public enum Role implements Coded {
    COMMAND,
    QUERY;

    public static Set<Role> of(Settings settings) {
        List<String> names = settings.list("ledger.roles").orElse(List.of(COMMAND.code(), QUERY.code()));
        if (names.isEmpty()) {
            throw unknown("");
        }
        return EnumSet.copyOf(names.stream()
                .map(name ->
                        Coded.find(Role.class, name.toLowerCase(Locale.ROOT)).orElseThrow(() -> unknown(name)))
                .toList());
    }

    private static StartupException unknown(String name) {
        return new StartupException("LEDGER_ROLES must be command, query or command,query, not '" + name + "'");
    }
}
