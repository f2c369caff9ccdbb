package creditledger.system.faults.rig;

import creditledger.harness.Client;
import creditledger.harness.Node;
import creditledger.harness.Ports;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Two command nodes and two query nodes behind the shipped HAProxy configuration, the main database with a synchronous
 * standby, and the query database with a replica.
 */
public final class Topology implements AutoCloseable {
    public final Postgres queries = new Postgres("query-database");
    public final Postgres replica = new Postgres("query-replica");
    public final List<Member> commandNodes = List.of(new Member("command-1"), new Member("command-2"));
    public final List<Member> queryNodes = List.of(new Member("query-1"), new Member("query-2"));

    /** The primary, then its standby. */
    private final List<Postgres> main = new ArrayList<>(List.of(new Postgres("main-1"), new Postgres("main-2")));

    private final int port = Ports.free();
    private final Process haproxy;

    public Topology() throws SQLException {
        standby().follow(primary().create());
        primary().set("synchronous_standby_names", Postgres.FOLLOWER);
        replica.follow(queries.create());
        commandNodes.forEach(this::launchCommandNode);
        queryNodes.forEach(this::launchQueryNode);
        members().forEach(member -> member.node().awaitReady());
        haproxy = startHaproxy();
        Wait.until("HAProxy serves", () -> balancer().get("/v1/me").status() == 200);
    }

    public Postgres primary() {
        return main.get(0);
    }

    public Postgres standby() {
        return main.get(1);
    }

    /** Kills the primary and promotes the standby. The old primary becomes the new one's standby. */
    public void failOver() {
        primary().crash();
        standby().start().promote();
        Collections.reverse(main);
        standby().follow(primary());
    }

    public Client balancer() {
        return Client.of("http://127.0.0.1:" + port).as(Node.ADMIN_KEY);
    }

    public List<Member> members() {
        return Stream.concat(commandNodes.stream(), queryNodes.stream()).toList();
    }

    /** The other node with the same role. */
    public Member partnerOf(Member member) {
        List<Member> pair = commandNodes.contains(member) ? commandNodes : queryNodes;
        return pair.get(1 - pair.indexOf(member));
    }

    private void launchCommandNode(Member member) {
        int[] ports = main.stream()
                .mapToInt(each -> member.toDatabase.to(each.port()))
                .toArray();
        member.launch(node -> node.env("LEDGER_ROLES", "command").database(Postgres.at(member.application(), ports)));
    }

    private void launchQueryNode(Member member) {
        member.launch(node -> node.env("LEDGER_ROLES", "query")
                .database(Postgres.at(
                        member.application(), standby().port(), primary().port()))
                .queryDatabase(Postgres.at(member.application(), queries.port()))
                .env("LEDGER_QUERY_REPLICA_URL", replica.database().url()));
    }

    private Process startHaproxy() {
        Map<String, String> addresses = new HashMap<>(Map.of("LEDGER_BIND", "127.0.0.1:" + port));
        for (Member member : members()) {
            addresses.put(
                    "LEDGER_" + member.name.toUpperCase(Locale.ROOT).replace('-', '_'),
                    "127.0.0.1:" + member.node().port());
        }
        return Programs.haproxy("deploy/haproxy.cfg", addresses);
    }

    @Override
    public void close() {
        haproxy.destroyForcibly();
        members().forEach(Member::close);
        Stream.concat(main.stream(), Stream.of(queries, replica)).forEach(Postgres::close);
    }
}
