package creditledger.system.faults.rig;

import creditledger.harness.Cleanup;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The main database as {@code deploy/patroni} ships it: three members, etcd, and a repository of backups. */
public final class Cluster implements AutoCloseable {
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

    /** Waits until the leader could be lost: both standbys stream, and one may be promoted. */
    public void awaitHealthy() {
        Wait.until("both standbys stream", () -> {
            List<String> streaming = leader().superuser()
                    .column(
                            "select sync_state || ' ' || application_name from pg_stat_replication where state = 'streaming'");
            return streaming.stream().filter(each -> each.contains("main-")).count() == 2
                    && members.stream()
                            .anyMatch(member -> streaming.contains("sync " + member.name) && member.is("synchronous"));
        });
    }

    @Override
    public void close() {
        members.forEach(Patroni::close);
        etcd.close();
    }
}
