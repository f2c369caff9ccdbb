package creditledger.system.upgrade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import creditledger.harness.Database;
import creditledger.harness.Node;
import creditledger.harness.NodeBuilder;
import creditledger.harness.Ports;
import creditledger.harness.Project;
import creditledger.harness.Receiver;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.List;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The first release knows no format levels, so it and today's jar never run on one database. */
class FirstReleaseIT {
    private static final String MIGRATIONS =
            "select script from ledger.flyway_schema_history where type = 'SQL' order by installed_rank";

    @Test
    void theUpgradeWaitsForItsNodesToStopChangesNothingIfItFailsAndThenShutsThemOut(@TempDir Path released)
            throws Exception {
        Database database;
        try (Receiver receiver = new Receiver(delivery -> 200)) {
            database = ReleasedCell.load("700a588", "eu").restore(receiver);
        }
        List<String> before = database.column(MIGRATIONS);
        List<String> queryBefore = database.column(MIGRATIONS.replace("ledger.", "query."));
        for (String script : before) {
            Files.copy(
                    Project.root()
                            .resolve("platform/event-store/src/main/resources/db/ledger")
                            .resolve(script),
                    released.resolve(script));
        }
        // All that the first release does to a database before it serves.
        Flyway itsStart = Flyway.configure()
                .dataSource(database.url(), database.username(), database.password())
                .schemas("ledger")
                .locations("filesystem:" + released)
                .load();
        NodeBuilder today = ReleasedCell.node(0, database, List.of(Ports.free(), Ports.free()));

        try (Connection itsPool = database.connect()) {
            itsPool.setClientInfo("ApplicationName", "credit-ledger-main");
            assertThat(refusalOf(today)).contains("Nodes of the first release are connected", "127.0.0.1");
        }
        database.execute("create table ledger.node ()");
        assertThat(refusalOf(today)).contains("could not be migrated");
        assertThat(database.column(MIGRATIONS)).isEqualTo(before);
        assertThat(database.column(MIGRATIONS.replace("ledger.", "query."))).isEqualTo(queryBefore);
        assertThat(itsStart.migrate().success).isTrue();

        database.execute("drop table ledger.node");
        try (Node upgraded = today.start()) {
            upgraded.client().account("acme").charge("upgraded", 1).expect(201);
        }
        assertThatThrownBy(itsStart::migrate)
                .isInstanceOf(FlywayValidateException.class)
                .hasMessageContaining("needs a newer jar");
    }

    private static String refusalOf(NodeBuilder builder) {
        Node node = builder.launch();
        assertThat(node.awaitExit()).isOne();
        return node.log();
    }
}
