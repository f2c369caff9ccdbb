package creditledger.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;

/** Finds loopback ports for servers that will take some seconds to bind them. */
public final class Ports {
    // Below the range for outgoing connections, one of which could take the port meanwhile, and apart for each test
    // JVM.
    private static final AtomicInteger NEXT = new AtomicInteger(12_000
            + 6_000 * Integer.getInteger("fork", 0)
            + ThreadLocalRandom.current().nextInt(5_000));

    private Ports() {}

    public static int free() {
        IOException failure = new IOException("No port was tried");
        for (int tries = 0; tries < 100; tries++) {
            try (ServerSocket socket = new ServerSocket(NEXT.getAndIncrement(), 1, InetAddress.getLoopbackAddress())) {
                return socket.getLocalPort();
            } catch (IOException inUse) {
                failure = inUse;
            }
        }
        throw new UncheckedIOException(failure);
    }
}
