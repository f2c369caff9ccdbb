package creditledger.system.faults.rig;

import creditledger.harness.Client;
import creditledger.harness.Database;
import creditledger.harness.Node;
import creditledger.harness.NodeBuilder;
import creditledger.harness.Ports;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Two command nodes and two query nodes behind the shipped HAProxy configuration, the main database's cluster, the query
 * database with a replica, and a Kafka broker.
 */
public final class Topology implements AutoCloseable {
    public final Cluster cluster = new Cluster();
    public final Broker broker = new Broker();
    public final Postgres queries = new Postgres("query-database");
    public final Postgres replica = new Postgres("query-replica");
    public final List<Member> commandNodes = List.of(new Member("command-1"), new Member("command-2"));
    public final List<Member> queryNodes = List.of(new Member("query-1"), new Member("query-2"));

    private final int port = Ports.free();
    private final Process haproxy;

    /** Nodes that run for long get the optimizing compiler, and room for larger accounts. */
    public Topology(boolean forLong) throws IOException {
        replica.follow(queries.create().createLedger());
        cluster.awaitHealthy();
        broker.createTopics();
        for (Member member : members()) {
            member.launch(node -> {
                configure(member, node);
                // Publishing five million entries would lengthen the round, and fill the disk.
                return forLong
                        ? node.jvmOptions("-XX:+UseSerialGC", "-Xms1g", "-Xmx1g")
                                .without("LEDGER_KAFKA_ENTRIES_TOPIC")
                        : node;
            });
        }
        members().forEach(member -> member.node().awaitReady());
        haproxy = Programs.haproxy("deploy/haproxy.cfg", addresses(port));
        Wait.until("HAProxy serves", () -> balancer().get("/v1/me").status() == 200);
    }

    /** The main database, on whichever member leads now. */
    public Database ledger() {
        return cluster.leader().database();
    }

    public Database tables() {
        return Postgres.ledgerAt("", queries.port());
    }

    public Database tablesOnReplica() {
        return Postgres.ledgerAt("", replica.port());
    }

    /** Waits until the ledger has nothing more to write by itself: no usage from Kafka, expiry, renewal or parked event. */
    public void awaitNothingDue() {
        long records = broker.usageRecords();
        Wait.until(
                "the usage topic is read",
                () -> ledger().number("select coalesce(sum(next_offset), 0) from ledger.usage_offset") >= records);
        Wait.until("nothing is due", () -> ledger().number("""
                select (select count(*) from ledger.wake_up where due_at < now() + interval '1 minute')
                  + (select count(*) from ledger.parked_event p
                     where exists (select from ledger.event e where e.operation_digest = p.operation_digest))""") == 0);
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

    /** The variables of {@code deploy/haproxy.cfg}, for a balancer on this port. */
    public Map<String, String> addresses(int balancer) {
        Map<String, String> addresses = new HashMap<>(Map.of("LEDGER_BIND", "127.0.0.1:" + balancer));
        for (Member member : members()) {
            addresses.put(
                    "LEDGER_" + member.name.toUpperCase(Locale.ROOT).replace('-', '_'),
                    "127.0.0.1:" + member.node().port());
        }
        return addresses;
    }

    /** The two nodes of a role list the members in opposite orders, so one always has an old primary before the new. */
    private void configure(Member member, NodeBuilder node) {
        List<Patroni> hosts = new ArrayList<>(cluster.members);
        if (member.name.endsWith("2")) {
            Collections.reverse(hosts);
        }
        int[] ports = hosts.stream()
                .mapToInt(each -> member.toDatabase.to(each.port()))
                .toArray();
        node.database(Postgres.ledgerAt(member.application(), ports))
                .env("SPRING_KAFKA_BOOTSTRAP_SERVERS", broker.address)
                // So that the broker soon gives up on a consumer that was killed.
                .env("SPRING_KAFKA_CONSUMER_PROPERTIES_SESSION_TIMEOUT_MS", 10_000);
        if (commandNodes.contains(member)) {
            node.env("LEDGER_ROLES", "command").env("LEDGER_KAFKA_USAGE_TOPIC", Broker.USAGE);
        } else {
            node.env("LEDGER_ROLES", "query")
                    .env("LEDGER_KAFKA_ENTRIES_TOPIC", Broker.ENTRIES)
                    .queryDatabase(Postgres.ledgerAt(member.application(), queries.port()))
                    .env("LEDGER_QUERY_REPLICA_URL", tablesOnReplica().url());
        }
    }

    @Override
    public void close() {
        haproxy.destroyForcibly();
        members().forEach(Member::close);
        broker.close();
        cluster.close();
        queries.close();
        replica.close();
    }
}
