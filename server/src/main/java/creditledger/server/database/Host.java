package creditledger.server.database;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Properties;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One of the hosts in a database's URL, and what it last said of itself. */
final class Host {
    private static final Logger LOG = LoggerFactory.getLogger(Host.class);

    /** A primary's control file has its new timeline only after a checkpoint, but its log's file name has it at once. */
    private static final String STATE = """
            select pg_is_in_recovery(), (pg_control_system()).system_identifier,
              case when pg_is_in_recovery()
                then greatest((pg_control_checkpoint()).timeline_id, (pg_control_recovery()).min_recovery_end_timeline)
                else ('x' || left(pg_walfile_name(pg_current_wal_lsn()), 8))::bit(32)::int end""";

    private static final String STATE_WITHOUT_TIMELINE = "select pg_is_in_recovery(), 0, 0";

    /** PostgreSQL's states for a function that is forbidden, unsupported or unusable, as on some managed servers. */
    private static final Set<String> WITHHELD = Set.of("42501", "0A000", "55000");

    /** Timelines can be compared only between copies of one cluster. */
    private record State(boolean standby, long cluster, int timeline) {}

    private final String name;
    private final String url;
    private final Properties settings;

    private String query = STATE;
    private volatile @Nullable Connection connection;
    private volatile @Nullable State state;
    private volatile @Nullable String failure;

    /** The driver lets a URL's parameters override its hosts. */
    Host(String urlOfAll, String host, String port, Properties settings) {
        this.name = host + ":" + port;
        this.url = "%s%shost=%s&port=%s"
                .formatted(
                        urlOfAll,
                        urlOfAll.contains("?") ? "&" : "?",
                        URLEncoder.encode(host, StandardCharsets.UTF_8),
                        port);
        this.settings = settings;
    }

    String url() {
        return url;
    }

    /** The last state is kept if the host does not answer, because an old primary stays old while the new one is away. */
    void poll() {
        try {
            state = readState();
            failure = null;
        } catch (SQLException | RuntimeException e) {
            failure = String.valueOf(e.getMessage());
            disconnect();
        }
    }

    private State readState() throws SQLException {
        Connection open = connection;
        if (open == null) {
            open = DriverManager.getConnection(
                    url + "&targetServerType=any&connectTimeout=2&socketTimeout=5", settings);
            connection = open;
        }
        try (Statement statement = open.createStatement();
                ResultSet row = statement.executeQuery(query)) {
            row.next();
            return new State(row.getBoolean(1), row.getLong(2), row.getInt(3));
        } catch (SQLException e) {
            if (!query.equals(STATE) || !WITHHELD.contains(String.valueOf(e.getSQLState()))) {
                throw e;
            }
            LOG.warn("{} does not tell its timeline, so an old primary cannot be refused: {}", name, e.getMessage());
            query = STATE_WITHOUT_TIMELINE;
            return readState();
        }
    }

    boolean wasPolled() {
        return state != null || failure != null;
    }

    boolean answers() {
        return state != null && failure == null;
    }

    boolean answersAsPrimary() {
        State last = state;
        return last != null && failure == null && !last.standby();
    }

    boolean isOnLaterTimelineThan(Host other) {
        State own = state;
        State others = other.state;
        return own != null && others != null && own.cluster() == others.cluster() && own.timeline() > others.timeline();
    }

    String describe() {
        State last = state;
        String seen = last == null
                ? ""
                : " was last seen as a %s on timeline %d"
                        .formatted(last.standby() ? "standby" : "primary", last.timeline());
        return name + seen + (failure == null ? "" : " (" + failure + ")");
    }

    void disconnect() {
        Connection open = connection;
        connection = null;
        if (open != null) {
            abort(open);
        }
    }

    /** Closes a connection without waiting for its host, which may be frozen. A statement in progress fails at once. */
    static void abort(Connection connection) {
        try {
            connection.abort(Runnable::run);
        } catch (SQLException e) {
            LOG.debug("A connection could not be aborted", e);
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
