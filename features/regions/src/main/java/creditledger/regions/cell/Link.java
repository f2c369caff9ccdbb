package creditledger.regions.cell;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import creditledger.api.entry.ApiJson;
import creditledger.api.value.Constraints.ValidAccount;
import creditledger.api.value.Constraints.ValidText;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import tools.jackson.core.JacksonException;

/** Calls the other cells. */
public final class Link {

    public static final String HEARTBEATS = "/v1/link/heartbeats";
    public static final String ACCOUNTS = "/v1/link/accounts";
    public static final String STATEMENTS = "/v1/link/statements";
    public static final String BILLED = "/v1/link/billed";
    /** So many of the longest ids fit in a body. */
    public static final int OPERATIONS_PER_QUESTION = 1_000;

    public static final int ACCOUNTS_PER_STATEMENT = 100;
    private static final Duration TIMEOUT = Duration.ofSeconds(15);
    /** A node waits for a heartbeat as it starts. */
    private static final Duration HEARTBEAT_TIMEOUT = Duration.ofSeconds(5);

    private static final int LONGEST_QUOTE = 300;

    private final Cells cells;
    private final Peers peers;
    private final String key;
    private final @Nullable HttpClient http;

    /** A single cell has no peer to call, and gets no client and so no thread. */
    public Link(Cells cells, Peers peers, String key) {
        this.peers = peers;
        this.cells = cells;
        this.key = key;
        this.http = cells.peers().isEmpty()
                ? null
                : HttpClient.newBuilder()
                        .version(HttpClient.Version.HTTP_1_1)
                        .connectTimeout(TIMEOUT)
                        .build();
    }

    /** Throws {@link Failed} unless the peer answers 200 in time. */
    public <T> T call(String peer, String path, Object body, Class<T> answer) throws InterruptedException {
        if (!cells.peers().containsKey(peer)) {
            throw new Failed(peer, "is not in this node's LEDGER_CELLS");
        }
        if (!peers.state(peer).heard()) {
            // A release that reads no greeting would take the message unchecked.
            throw new Failed(peer, "has not answered a heartbeat yet");
        }
        Greeting ours = peers.greetingFor(peer);
        HttpResponse<String> response = exchange(peer, path, ours, body, TIMEOUT);
        hear(peer, ours, response);
        if (response.statusCode() != 200) {
            throw new Failed(peer, answered(response), response.statusCode());
        }
        try {
            return ApiJson.MAPPER.readValue(response.body(), answer);
        } catch (JacksonException e) {
            throw new Failed(peer, "did not answer as a cell does: " + quote(response.body()));
        }
    }

    /** Exchanges greetings alone, which is quick enough to compare the two clocks. */
    public void heartbeat(String peer) throws InterruptedException {
        Greeting ours = peers.greetingFor(peer);
        long start = System.nanoTime();
        var response = exchange(peer, HEARTBEATS, ours, new Heartbeat(cells.self()), HEARTBEAT_TIMEOUT);
        long halfTrip = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start) / 2;
        peers.noteAnswer(
                peer, hear(peer, ours, response).head().millis() - ours.head().millis() - halfTrip);
    }

    /** The next of the accounts that the peer shares budgets with this cell for. */
    public List<String> accountsAfter(String peer, String account) throws InterruptedException {
        return call(peer, ACCOUNTS, new AccountsRequest(cells.self(), account), SharedAccounts.class)
                .accounts();
    }

    /** The peer's copies of the budgets that it shares with this cell. */
    public List<BudgetCopy> statement(String peer, List<String> accounts) throws InterruptedException {
        return call(peer, STATEMENTS, new StatementRequest(cells.self(), accounts), Statement.class)
                .copies();
    }

    /** Those of an account's operations that the peer has billed. */
    public List<String> billed(String peer, String account, List<String> operationIds) throws InterruptedException {
        return call(peer, BILLED, new BilledRequest(cells.self(), account, operationIds), Billed.class)
                .operationIds();
    }

    private Greeting hear(String peer, Greeting ours, HttpResponse<String> response) {
        Greeting theirs =
                Greeting.parse(response.headers().firstValue(Greeting.HEADER).orElse(null));
        if (theirs == null) {
            throw new Failed(
                    peer, "is down, or runs an earlier release. It " + answered(response), response.statusCode());
        }
        if (!peers.hear(peer, theirs, ours)) {
            throw new Failed(peer, "answers from another database than it had");
        }
        return theirs;
    }

    private String answered(HttpResponse<String> response) {
        return "answered " + response.statusCode() + " " + quote(response.body());
    }

    /** A request's own timeout would not cover a link that stalls in the middle of the body. */
    private HttpResponse<String> exchange(String peer, String path, Greeting ours, Object body, Duration timeout)
            throws InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(
                        URI.create(requireNonNull(cells.peers().get(peer), peer) + path))
                .header(HttpHeaders.AUTHORIZATION, "Bearer " + key)
                .header(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_JSON_VALUE)
                .header(Greeting.HEADER, ours.header())
                .POST(HttpRequest.BodyPublishers.ofByteArray(ApiJson.MAPPER.writeValueAsBytes(body)))
                .build();
        var exchange = requireNonNull(http).sendAsync(request, HttpResponse.BodyHandlers.ofString());
        try {
            return exchange.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException | TimeoutException e) {
            throw new Failed(
                    peer,
                    "cannot be reached: "
                            + quote(requireNonNullElse(e.getCause(), e).toString()));
        } finally {
            exchange.cancel(true);
        }
    }

    /** Whatever answers at a wrong address may echo the request. */
    private String quote(String text) {
        String safe = text.replace(key, "(the link key)").replaceAll("\\p{Cntrl}", " ");
        return safe.substring(0, Math.min(safe.length(), LONGEST_QUOTE));
    }

    /** Its message is safe to log. */
    public static final class Failed extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final int status;

        Failed(String peer, String what) {
            this(peer, what, 0);
        }

        Failed(String peer, String what, int status) {
            super("The cell " + peer + " " + what, null, false, false);
            this.status = status;
        }

        /** Whether the peer could not take what the message held, so that another message may pass. */
        public boolean becauseOfTheBody() {
            return status == 400 || status == 413 || status == 500;
        }
    }

    public record Heartbeat(@NotNull String from) {}

    /** {@code after} is the last account of the page before, or empty. */
    public record AccountsRequest(
            @NotNull String from, @NotNull @ValidText String after) {}

    public record SharedAccounts(List<String> accounts) {}

    public record StatementRequest(
            @NotNull String from,

            @NotNull @Size(max = ACCOUNTS_PER_STATEMENT) List<@NotNull @ValidAccount String> accounts) {}

    public record Statement(List<BudgetCopy> copies) {}

    public record BilledRequest(
            @NotNull String from,
            @NotNull @ValidAccount String account,
            @NotNull @Size(max = OPERATIONS_PER_QUESTION) List<@NotNull String> operationIds) {}

    public record Billed(List<String> operationIds) {}
}
