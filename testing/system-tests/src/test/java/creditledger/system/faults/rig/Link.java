package creditledger.system.faults.rig;

import creditledger.harness.Unchecked;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntPredicate;

/** A network between loopback ports that can be slowed, severed, or cut at the moment of a chosen answer. */
public final class Link implements AutoCloseable {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    private final List<ServerSocket> doors = new CopyOnWriteArrayList<>();
    private final Map<Socket, Integer> targets = new ConcurrentHashMap<>();
    private final AtomicReference<String> fatalAnswer = new AtomicReference<>();
    private volatile IntPredicate severed = target -> false;
    private volatile long delayMillis;

    /** Opens a port that leads to the target over this link. */
    public int to(int target) {
        ServerSocket door = Unchecked.get(() -> new ServerSocket(0, 200, LOOPBACK));
        doors.add(door);
        inBackground(() -> {
            while (!door.isClosed()) {
                Socket caller = door.accept();
                inBackground(() -> connect(caller, target));
            }
        });
        return door.getLocalPort();
    }

    /** Holds back whatever passes, in each direction. */
    public void delay(long millis) {
        delayMillis = millis;
    }

    /** Closes every connection, and every new one until the link is mended. */
    public void sever() {
        sever(target -> true);
    }

    /** The same for only some of the ports that it leads to. */
    public void sever(IntPredicate which) {
        severed = which;
        targets.forEach((socket, target) -> {
            if (which.test(target)) {
                shut(socket);
            }
        });
    }

    public void mend() {
        severed = target -> false;
        delayMillis = 0;
    }

    /** Drops the next answer that has this text in it, with its connection, and returns once that has happened. */
    public void cutAtAnswer(String text) {
        fatalAnswer.set(text);
        Wait.until("an answer to cut off", () -> fatalAnswer.get() == null);
    }

    private void connect(Socket caller, int target) throws IOException {
        targets.put(caller, target);
        try (caller;
                Socket server = new Socket(LOOPBACK, target)) {
            if (!severed.test(target)) {
                inBackground(() -> carry(caller, server, false));
                carry(server, caller, true);
            }
        } finally {
            targets.remove(caller);
        }
    }

    private void carry(Socket from, Socket to, boolean answers) throws IOException {
        try (from;
                to) {
            to.setTcpNoDelay(true);
            byte[] bytes = new byte[65_536];
            for (int n; (n = from.getInputStream().read(bytes)) > 0 && !(answers && isFatal(bytes, n)); ) {
                if (delayMillis > 0) {
                    Wait.millis(delayMillis);
                }
                to.getOutputStream().write(bytes, 0, n);
            }
        }
    }

    private boolean isFatal(byte[] bytes, int length) {
        String fatal = fatalAnswer.get();
        return fatal != null
                && new String(bytes, 0, length, StandardCharsets.ISO_8859_1).contains(fatal)
                && fatalAnswer.getAndSet(null) != null;
    }

    @Override
    public void close() {
        doors.forEach(Link::shut);
        sever();
    }

    private interface Transfer {
        void run() throws IOException;
    }

    private static void inBackground(Transfer transfer) {
        Thread thread = new Thread(
                () -> {
                    try {
                        transfer.run();
                    } catch (IOException closed) {
                        // Both ends see it for themselves.
                    }
                },
                "link");
        thread.setDaemon(true);
        thread.start();
    }

    private static void shut(AutoCloseable socket) {
        Unchecked.get(() -> {
            socket.close();
            return socket;
        });
    }
}
