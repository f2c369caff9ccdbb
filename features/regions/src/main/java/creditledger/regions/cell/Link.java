package creditledger.regions.cell;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import creditledger.api.entry.ApiJson;
import creditledger.api.region.Budget;
import creditledger.api.value.Constraints.ValidAccount;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import tools.jackson.core.JacksonException;

/** Calls the other cells. */
public final class Link {

    public static final String STATEMENTS = "/v1/link/statements";
    public static final int ACCOUNTS_PER_STATEMENT = 100;
    private static final Duration TIMEOUT = Duration.ofSeconds(15);
    private static final int LONGEST_QUOTE = 300;

    private final Cells cells;
    private final String key;
    private final @Nullable HttpClient http;

    /** A single cell has no peer to call, and gets no client and so no thread. */
    public Link(Cells cells, String key) {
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
        URI address = cells.peers().get(peer);
        if (address == null) {
            throw new Failed(peer, "is not in this node's LEDGER_CELLS");
        }
        HttpResponse<String> response = send(
                peer,
                HttpRequest.newBuilder(URI.create(address + path))
                        .header(HttpHeaders.AUTHORIZATION, "Bearer " + key)
                        .header(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_JSON_VALUE)
                        .POST(HttpRequest.BodyPublishers.ofByteArray(ApiJson.MAPPER.writeValueAsBytes(body)))
                        .build());
        if (response.statusCode() != 200) {
            throw new Failed(peer, "answered " + response.statusCode() + " " + quote(response.body()));
        }
        try {
            return ApiJson.MAPPER.readValue(response.body(), answer);
        } catch (JacksonException e) {
            throw new Failed(peer, "did not answer as a cell does: " + quote(response.body()));
        }
    }

    /** A request's own timeout would not cover a link that stalls in the middle of the body. */
    private HttpResponse<String> send(String peer, HttpRequest request) throws InterruptedException {
        var exchange = requireNonNull(http).sendAsync(request, HttpResponse.BodyHandlers.ofString());
        try {
            return exchange.get(TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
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

        Failed(String peer, String what) {
            super("The cell " + peer + " " + what, null, false, false);
        }
    }

    /** What one cell asks another in a reconciliation: its copies of the budgets that the two share. */
    public record StatementRequest(
            @NotNull String from,

            @NotNull @Size(max = ACCOUNTS_PER_STATEMENT) List<@NotNull @ValidAccount String> accounts) {}

    public record Statement(Map<String, List<Budget>> budgets) {}
}
