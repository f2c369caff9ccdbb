package creditledger.client;

import com.fasterxml.jackson.annotation.JsonInclude;
import creditledger.client.model.EntryView;
import creditledger.client.model.Problem;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

/** Sends calls, and repeats them byte for byte where that is safe. */
record Transport(String url, Supplier<String> authorization, HttpClient http, Duration timeout, Duration retryFor) {
    /** It leaves out null amounts, which the ledger refuses, and skips the fields that a later ledger may add. */
    static final JsonMapper JSON = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .changeDefaultPropertyInclusion(usual -> usual.withValueInclusion(JsonInclude.Include.NON_NULL))
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    Transport withTimeout(Duration other) {
        return new Transport(url, authorization, http, other, retryFor);
    }

    Transport withRetryFor(Duration other) {
        return new Transport(url, authorization, http, timeout, other);
    }

    <T> T read(Call call, Class<T> type) {
        return JSON.readValue(accepted(send(call), "application/json").body(), type);
    }

    /** For an answer that is a file, or has no body. */
    String text(Call call) {
        return accepted(send(call), "application/json", "application/jsonl", "text/csv", "")
                .body();
    }

    Written write(Call call) {
        HttpResponse<String> answer = accepted(send(call), "application/json");
        return new Written(
                JSON.readValue(answer.body(), EntryView.class),
                isReplay(answer),
                answer.headers().firstValue("Ledger-Operation-Status").orElse(null));
    }

    static boolean isTemporary(int status) {
        return status == 408 || status == 429 || status >= 500;
    }

    /** Random, so that clients which failed together do not come back together. */
    static Duration backoff(int failures) {
        long most = Math.min(100L << Math.min(failures, 6), 5_000);
        return Duration.ofMillis(ThreadLocalRandom.current().nextLong(most / 2, most));
    }

    /** False if the thread was interrupted, which it still is. */
    static boolean pause(Duration time) {
        try {
            Thread.sleep(Math.max(0, time.toMillis()));
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    static Duration since(long nanoTime) {
        return Duration.ofNanos(System.nanoTime() - nanoTime);
    }

    /** The first answer that settles the call, be it a refusal. */
    private HttpResponse<String> send(Call call) {
        HttpRequest request = requestOf(call);
        long start = System.nanoTime();
        for (int failures = 0; ; failures++) {
            Duration pause = backoff(failures);
            boolean again = call.repeatable();
            Exception cause;
            try {
                HttpResponse<String> answer = attempt(request);
                int status = answer.statusCode();
                // Being turned away now says nothing of what an earlier attempt did.
                boolean inDoubt = failures > 0 && !call.method().equals("GET") && (status == 401 || status == 403);
                if (!isTemporary(status) && !inDoubt) {
                    return answer;
                }
                again = !inDoubt && (again || status == 429);
                pause = pause.plusSeconds(answer.headers()
                        .firstValue("Retry-After")
                        .filter(text -> text.matches("[0-9]{1,9}"))
                        .map(Long::valueOf)
                        .orElse(0L));
                cause = errorOf(answer);
            } catch (ExecutionException | TimeoutException lost) {
                cause = lost;
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                cause = interrupted;
            }
            if (!again || since(start).plus(pause).compareTo(retryFor) > 0 || !pause(pause)) {
                throw new LedgerException.NoAnswer(call.method() + " " + call.path(), call.key(), cause);
            }
        }
    }

    /** A request's own timeout would end with the answer's headers, and let its body hang. */
    private HttpResponse<String> attempt(HttpRequest request)
            throws ExecutionException, TimeoutException, InterruptedException {
        CompletableFuture<HttpResponse<String>> answer = http.sendAsync(request, HttpResponse.BodyHandlers.ofString());
        try {
            return answer.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
        } finally {
            answer.cancel(true);
        }
    }

    private HttpRequest requestOf(Call call) {
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        URI.create(url + call.path() + call.query().encoded()))
                .header("Authorization", authorization.get());
        if (call.key() != null) {
            request.header("Idempotency-Key", call.key());
        }
        if (call.type().isEmpty()) {
            return request.method(call.method(), HttpRequest.BodyPublishers.noBody())
                    .build();
        }
        byte[] body = call.body() instanceof byte[] file ? file : JSON.writeValueAsBytes(call.body());
        return request.header("Content-Type", call.type())
                .method(call.method(), HttpRequest.BodyPublishers.ofByteArray(body))
                .build();
    }

    private static HttpResponse<String> accepted(HttpResponse<String> answer, String... types) {
        if (answer.statusCode() / 100 != 2 || !List.of(types).contains(typeOf(answer))) {
            throw errorOf(answer);
        }
        return answer;
    }

    private static LedgerException errorOf(HttpResponse<String> answer) {
        return typeOf(answer).equals("application/problem+json")
                        && JSON.readTree(answer.body()).has("code")
                ? LedgerException.Refused.of(JSON.readValue(answer.body(), Problem.class), isReplay(answer))
                : new LedgerException(
                        "The answer, with status " + answer.statusCode()
                                + ", is not the ledger's. Check the URL and any proxy",
                        null);
    }

    private static String typeOf(HttpResponse<String> answer) {
        return answer.headers().firstValue("Content-Type").orElse("").replaceFirst(";.*", "");
    }

    private static boolean isReplay(HttpResponse<String> answer) {
        return answer.headers().firstValue("Idempotent-Replayed").equals(Optional.of("true"));
    }
}
