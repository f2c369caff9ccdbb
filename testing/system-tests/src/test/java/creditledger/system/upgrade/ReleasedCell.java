package creditledger.system.upgrade;

import static org.awaitility.Awaitility.await;

import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Database;
import creditledger.harness.Maintenance;
import creditledger.harness.Node;
import creditledger.harness.NodeBuilder;
import creditledger.harness.Project;
import creditledger.harness.Receiver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * One cell of a ledger that a released jar wrote, and what that jar answered. Its credentials exist only for this test.
 *
 * @param credentials the answer of {@code /v1/me} to each key and token
 * @param reads the answer to each path
 * @param queries the rows of each query, as JSON
 */
record ReleasedCell(
        String dump,
        List<Write> writes,
        Map<String, Reply> credentials,
        Map<String, String> reads,
        Map<String, List<String>> queries,
        List<String> findings,
        Hook webhook) {

    static final List<String> NAMES = List.of("eu", "us");
    static final String ADMIN_KEY = "admin-key-of-the-released-test-ledger";
    static final Path FOLDER = Project.root().resolve("testing/system-tests/src/test/resources/released");

    record Reply(int status, String body) {

        static Reply of(Answer answer) {
            return new Reply(answer.status(), answer.body());
        }
    }

    record Write(String path, String key, String body, Reply reply) {}

    /** @param undelivered the bodies that the released jar sent once its receiver was back, after the dump */
    record Hook(String id, String url, String secret, List<String> undelivered) {}

    static ReleasedCell load(String release, String name) throws IOException {
        try (var file =
                new GZIPInputStream(Files.newInputStream(FOLDER.resolve(release).resolve(name + ".json.gz")))) {
            return JsonMapper.shared().readValue(file, ReleasedCell.class);
        }
    }

    void save(String release, String name) throws IOException {
        Path folder = Files.createDirectories(FOLDER.resolve(release));
        try (var file = new GZIPOutputStream(Files.newOutputStream(folder.resolve(name + ".json.gz")))) {
            JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValue(file, this);
        }
    }

    /** A new database with the dump in it, whose webhook points to the receiver. */
    Database restore(Receiver receiver) throws SQLException {
        Database database = Database.fresh();
        String url = database.url() + (database.url().contains("?") ? "&" : "?") + "preferQueryMode=simple";
        try (Connection connection = new Database(url, database.username(), database.password()).connect();
                Statement script = connection.createStatement()) {
            script.setEscapeProcessing(false);
            // A dump holds no roles, and the one for reports is named after its database.
            String role = "reporting_on_" + connection.getCatalog();
            script.execute("create role " + role);
            script.execute(dump.replace("reporting_on_postgres", role).replace(webhook.url(), receiver.url()));
        }
        return database;
    }

    /** The node of the cell at an index of {@link #NAMES}. */
    static NodeBuilder node(int index, Database database, List<Integer> ports) {
        return Node.named("released-" + NAMES.get(index))
                .database(database)
                .env("SERVER_PORT", ports.get(index))
                .env("LEDGER_ADMIN_KEY", ADMIN_KEY)
                .env("LEDGER_CELL", NAMES.get(index))
                .env("LEDGER_CELLS", "eu=http://127.0.0.1:%d,us=http://127.0.0.1:%d".formatted(ports.toArray()))
                .env("LEDGER_HOMES", "eu")
                .env("LEDGER_HOME_EXCEPTIONS", "us-*=us")
                .env("LEDGER_LINK_KEYS", "link-key-of-the-released-test-ledger")
                .env("LEDGER_RECONCILE_EVERY", 0)
                .env("LEDGER_WEBHOOKS_ALLOW_PRIVATE", true);
    }

    /** A path that names a limit is a list, and its answer is the items of all its pages, one a line. */
    static String read(Client client, String path) {
        return path.contains("limit=")
                ? client.walk(path).stream().map(JsonNode::toString).collect(Collectors.joining("\n"))
                : client.read(path).body();
    }

    static List<String> rows(Database database, String query) throws SQLException {
        return database
                .column("select to_jsonb(r)::text from (" + query + ") r, set_config('timezone', 'UTC', true)")
                .stream()
                .sorted()
                .toList();
    }

    /** What a reconciliation of all accounts finds. No age is allowed for, so that the date makes no difference. */
    static List<String> reconcile(Client client) {
        return new Maintenance(client)
                .reconcile("older_than_seconds", 0).list("findings").stream()
                        .map(found -> Stream.of("id", "kind", "account", "status")
                                .map(field -> found.path(field).asString())
                                .collect(Collectors.joining(" ")))
                        .sorted()
                        .toList();
    }

    static void awaitThat(Callable<Boolean> condition) {
        await().atMost(Duration.ofMinutes(3)).until(condition);
    }
}
