package creditledger.benchmark.load;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Selector;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/** Sends one traffic's calls over its connections and counts the answers. Times are nanoseconds since the start. */
final class Sender {
    private static final long SECOND = 1_000_000_000L;

    private record Sent(Call call, long dueAt) {}

    private final Traffic traffic;
    private final Selector selector;
    private final int port;
    private final long start;
    private final CallStats stats = new CallStats();
    private final Deque<HttpConnection> idle = new ArrayDeque<>();
    private final Map<HttpConnection, Sent> busy = new HashMap<>();
    private final Deque<Call> refused = new ArrayDeque<>();
    private long turns;

    Sender(Traffic traffic, Selector selector, int port, long start) {
        this.traffic = traffic;
        this.selector = selector;
        this.port = port;
        this.start = start;
    }

    /** Sends what is due before {@code end}, as far as there are free connections. */
    void send(long end) {
        while (busy.size() < traffic.connections()) {
            long now = now();
            long dueAt = dueAt(now);
            if (dueAt > now || dueAt >= end) {
                return;
            }
            turns++;
            if (!refused.isEmpty()) {
                send(new Sent(refused.remove(), dueAt));
            } else if (traffic.calls().hasNext()) {
                send(new Sent(traffic.calls().next(), dueAt));
            } else if (traffic.perSecond() == 0) {
                return;
            }
        }
    }

    /** When the next call is due, if it is the clock that it waits for and not an answer. */
    long wakeAt() {
        return traffic.perSecond() > 0 && busy.size() < traffic.connections() ? dueAt(0) : Long.MAX_VALUE;
    }

    boolean failed() {
        return stats.fault().isPresent();
    }

    boolean ranOut() {
        return busy.isEmpty() && refused.isEmpty() && !traffic.calls().hasNext();
    }

    boolean settled(long end) {
        return busy.isEmpty() && dueAt(now()) >= end;
    }

    /** Closes the connections. A call that was due before {@code end} and has no answer is a fault. */
    CallStats finish(long end) {
        long unsent = Math.max(0, (long) Math.ceil((double) end * traffic.perSecond() / SECOND) - turns);
        if (!settled(end)) {
            stats.failed(busy.size() + unsent, "no answer in time");
        }
        busy.keySet().forEach(HttpConnection::close);
        idle.forEach(HttpConnection::close);
        return stats;
    }

    private long dueAt(long now) {
        return traffic.perSecond() == 0 ? now : turns * SECOND / traffic.perSecond();
    }

    private void send(Sent sent) {
        HttpConnection connection = idle.isEmpty() ? connect() : idle.pop();
        busy.put(connection, sent);
        try {
            connection.send(sent.call().request());
        } catch (IOException e) {
            lose(connection, e);
        }
    }

    private HttpConnection connect() {
        try {
            HttpConnection connection = new HttpConnection(selector, port);
            connection.onReady(() -> receive(connection));
            return connection;
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot connect to port " + port, e);
        }
    }

    private void receive(HttpConnection connection) {
        try {
            Answer answer = connection.advance();
            if (answer == null) {
                return;
            }
            judge(requireNonNull(busy.remove(connection), "an answer to no request"), answer);
            if (answer.closesConnection()) {
                connection.close();
            } else {
                idle.push(connection);
            }
        } catch (IOException e) {
            lose(connection, e);
        }
    }

    private void judge(Sent sent, Answer answer) {
        long now = now();
        if (traffic.retries() && answer.refusedForNow()) {
            stats.refused(sent.call(), now - sent.dueAt());
            refused.add(sent.call());
            return;
        }
        try {
            sent.call().check().accept(answer);
            stats.answered(sent.call(), now - sent.dueAt(), now);
        } catch (IllegalStateException wrong) {
            stats.failed(1, sent.call().kind() + " got " + wrong.getMessage());
        }
    }

    private void lose(HttpConnection connection, IOException cause) {
        if (busy.remove(connection) != null) {
            stats.failed(1, cause.toString());
        }
        idle.remove(connection);
        connection.close();
    }

    private long now() {
        return System.nanoTime() - start;
    }
}
