package creditledger.system.faults.rig;

import creditledger.harness.Cleanup;
import creditledger.harness.Ports;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Three etcd members on loopback ports. */
public final class Etcd implements AutoCloseable {
    private static final int SIZE = 3;

    final List<Integer> ports = Stream.generate(Ports::free).limit(SIZE).toList();

    private final List<String> peers =
            Stream.generate(() -> url(Ports.free())).limit(SIZE).toList();
    private final Path folder = Cleanup.temporaryFolder();
    private final Process[] members = new Process[SIZE];

    Etcd() {
        Cleanup.atExit(this);
        start();
    }

    /** Starts the members that do not run. */
    public void start() {
        for (int i = 0; i < SIZE; i++) {
            if (members[i] == null || !members[i].isAlive()) {
                members[i] = launch(i);
            }
        }
    }

    public void killAllBut(int survivor) {
        IntStream.range(0, SIZE).filter(i -> i != survivor).forEach(this::kill);
    }

    private void kill(int member) {
        members[member].destroyForcibly().onExit().join();
    }

    private Process launch(int member) {
        String all =
                IntStream.range(0, SIZE).mapToObj(i -> i + "=" + peers.get(i)).collect(Collectors.joining(","));
        return Programs.start(
                "etcd-" + (member + 1),
                // Debian's release asks for this on ARM.
                Map.of("ETCD_UNSUPPORTED_ARCH", "arm64"),
                List.of(
                        Programs.find("/usr/bin", "etcd", "etcd-server").toString(),
                        "--name=" + member,
                        "--enable-v2",
                        "--data-dir=" + folder.resolve("member-" + member),
                        "--listen-client-urls=" + url(ports.get(member)),
                        "--advertise-client-urls=" + url(ports.get(member)),
                        "--listen-peer-urls=" + peers.get(member),
                        "--initial-advertise-peer-urls=" + peers.get(member),
                        "--initial-cluster=" + all));
    }

    private static String url(int port) {
        return "http://127.0.0.1:" + port;
    }

    @Override
    public void close() {
        IntStream.range(0, SIZE).filter(i -> members[i] != null).forEach(this::kill);
    }
}
