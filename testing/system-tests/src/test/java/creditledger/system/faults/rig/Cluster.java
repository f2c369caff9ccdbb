package creditledger.system.faults.rig;

import creditledger.harness.Cleanup;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The main database as {@code deploy/patroni} ships it: three members, etcd, and a repository of backups. */
public final class Cluster implements AutoCloseable {
    private static final Duration TIME_TO_REJOIN = Duration.ofMinutes(1);

    public final Etcd etcd = new Etcd();
    public final List<Patroni> members;

    /** Returns while the members still start. */
    Cluster() {
        Path backups = Programs.giveToNobody(Cleanup.temporaryFolder());
        members = Stream.of("main-1", "main-2", "main-3")
                .map(name -> new Patroni(name, etcd, backups))
                .toList();
        members.forEach(Patroni::start);
    }

    public Patroni leader() {
        return awaitOne("primary", members);
    }

    public Patroni synchronousStandby() {
        return awaitOne("synchronous", members);
    }

    public Patroni asynchronousStandby() {
        return awaitOne("asynchronous", members);
    }

    /** Does not ask the former leader, which may be frozen. */
    public Patroni successorOf(Patroni former) {
        return awaitOne("primary", allBut(former));
    }

    public List<Patroni> allBut(Patroni member) {
        return members.stream().filter(other -> !other.equals(member)).toList();
    }

    private static Patroni awaitOne(String role, List<Patroni> among) {
        return Wait.value(
                "a member is " + role,
                () -> among.stream().filter(member -> member.is(role)).findFirst());
    }

    /**
     * Waits until the leader could be lost: both standbys stream, and one may be promoted. Before 4.1.1, Patroni never
     * rewinds a standby that replays past a promotion late, so such a standby is restarted, as the runbook says.
     */
    public void awaitHealthy() {
        Instant restartAt = Instant.now().plus(TIME_TO_REJOIN);
        Wait.until("both standbys stream, or time is up", () -> Instant.now().isAfter(restartAt) || isHealthy());
        if (Instant.now().isAfter(restartAt)) {
            for (Patroni member : Wait.value("a leader answers", () -> Optional.of(notStreaming()))) {
                System.out.printf("  %s does not stream, and is restarted:%n%s%n", member.name, member.endOfLog());
                member.restart();
            }
            Wait.until("both standbys stream", this::isHealthy);
        }
    }

    private boolean isHealthy() throws SQLException {
        List<String> waitedFor = standbys(leader(), "sync_state = 'sync'");
        return notStreaming().isEmpty()
                && members.stream().anyMatch(member -> waitedFor.contains(member.name) && member.is("synchronous"));
    }

    private List<Patroni> notStreaming() throws SQLException {
        Patroni leader = leader();
        List<String> streaming = standbys(leader, "state = 'streaming'");
        return allBut(leader).stream()
                .filter(member -> !streaming.contains(member.name))
                .toList();
    }

    private static List<String> standbys(Patroni leader, String condition) throws SQLException {
        return leader.superuser().column("select application_name from pg_stat_replication where " + condition);
    }

    @Override
    public void close() {
        members.forEach(Patroni::close);
        etcd.close();
    }
}
