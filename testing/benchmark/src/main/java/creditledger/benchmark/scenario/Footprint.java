package creditledger.benchmark.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;

import creditledger.benchmark.rig.Fill;
import creditledger.benchmark.rig.Rig;
import creditledger.benchmark.rig.Server;
import creditledger.benchmark.work.Accounts;
import creditledger.benchmark.work.Command;
import creditledger.benchmark.work.Cycle;
import creditledger.harness.Unchecked;
import java.sql.Connection;
import java.sql.Statement;
import java.util.Locale;
import java.util.UUID;

/** What an entry takes in the whole database, and what it costs a vacuum, when every id and key is a UUID. */
final class Footprint implements Scenario {
    /** Only those that grow with the entries. */
    private static final String PARTS = """
            select oid::regclass || ' ' || pg_relation_size(oid) from pg_class
            where relnamespace::regnamespace::text in ('ledger', 'projection') and pg_relation_size(oid) > 5 * ?
            order by pg_relation_size(oid) desc""";

    private static final String SIZE = "select pg_database_size(current_database())";

    @Override
    public void run(Bench bench) {
        bench.stopLedger();
        try (Server server = Server.ledger("footprint-" + Cycle.RUN, bench.options())) {
            long empty = server.number(SIZE);
            Fill fill = new Fill(new Rig(server, bench.options()));
            Accounts accounts = bench.accounts();
            fill.spread(accounts.all().map(account -> withUuids(Command.grant(account, "funds"), "funds")));
            fill.spread(Cycle.over(accounts).limit(bench.options().history()).map(Footprint::withUuids));
            long entries = fill.entries();
            String of = String.format(Locale.ROOT, " (%,d entries)", entries);
            bench.report()
                    .atMost(
                            "footprint: bytes an entry" + of,
                            (double) (server.number(SIZE) - empty) / entries,
                            1_200,
                            " B");
            for (String part : Unchecked.get(() -> server.database().column(PARTS, entries))) {
                String[] nameAndBytes = part.split(" ", 2);
                bench.report()
                        .figure("footprint: " + nameAndBytes[0], Double.parseDouble(nameAndBytes[1]) / entries, " B");
            }
            bench.report().figure("footprint: a vacuum that freezes the store", vacuumMicros(server) / entries, " us");
            bench.report().figure("footprint: the next vacuum", vacuumMicros(server) / entries, " us");
        }
    }

    private static Command withUuids(Command command) {
        // The usual keys are a letter and the operation's id.
        return withUuids(command, command.key().substring(1));
    }

    private static Command withUuids(Command command, String id) {
        String unique = uuid(command.account() + id);
        return new Command(
                command.kind(),
                uuid(command.account()),
                command.path().replace(id, unique),
                uuid(command.key()),
                command.body().replace(id, unique),
                command.status(),
                command.then());
    }

    private static String uuid(String name) {
        return UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).toString();
    }

    private static double vacuumMicros(Server server) {
        return Unchecked.get(() -> {
            try (Connection connection = server.database().connect();
                    Statement statement = connection.createStatement()) {
                return 1e6
                        * Timing.seconds(() -> Unchecked.get(() -> statement.execute("vacuum (freeze) ledger.event")));
            }
        });
    }
}
