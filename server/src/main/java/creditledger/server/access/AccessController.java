package creditledger.server.access;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Constraints.ValidAccount;
import creditledger.api.value.LabelConstraints.ValidLabels;
import creditledger.api.value.Labels;
import creditledger.server.access.KeyLog.KeyChange;
import creditledger.store.SecretReplies;
import creditledger.web.IdempotencyKey;
import creditledger.web.JsonBody;
import creditledger.web.Page;
import creditledger.web.Paging;
import creditledger.web.Parameters;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Access")
class AccessController {
    /** Entries record the name as their actor, so it must not pass for the ledger's, the admin's or another kind's. */
    private static final String RESERVED_NAME =
            "(?i)system|" + AdminKey.NAME + "|(cell:|" + BrowserTokens.NAME_PREFIX + "|" + Jwts.NAME_PREFIX + ").*";

    private static final int DEFAULT_TTL_SECONDS = 900;

    private final Keys keys;
    private final KeyLog log;
    private final BrowserTokens tokens;
    private final SecretReplies replies;

    AccessController(Keys keys, KeyLog log, BrowserTokens tokens, SecretReplies replies) {
        this.tokens = tokens;
        this.replies = replies;
        this.keys = keys;
        this.log = log;
    }

    record KeyRequest(
            @NotNull
            @Pattern(
                    regexp = "^[!-~]([ -~]{0,126}[!-~])?$",
                    message = "must be 1 to 128 printable ASCII characters, with no space at either end")
            String name,

            @NotEmpty List<@NotNull Scope> scopes,
            @ValidAccount @Nullable String account,

            @ValidLabels @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable
            Map<String, String> labels) {}

    record ApiKey(
            String id,
            String name,
            List<Scope> scopes,
            @Nullable String account,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, String> labels,
            String createdBy,
            Instant createdAt) {
        static ApiKey of(KeyChange made) {
            return new ApiKey(
                    made.keyId(),
                    made.name(),
                    made.scopes(),
                    made.account(),
                    made.labels(),
                    made.actor(),
                    made.recordedAt());
        }
    }

    @PostMapping("/v1/keys")
    @Requires(Scope.ADMIN)
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Make an API key, which is shown this once")
    @IdempotencyKey.Accepted
    Keys.NewKey createKey(
            Caller caller, @JsonBody KeyRequest request, HttpServletRequest http, HttpServletResponse response) {
        if (request.name().matches(RESERVED_NAME)) {
            throw RefusedException.invalid("name", "must not be system or admin, or start with token:, oidc: or cell:");
        }
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
        Map<String, String> labels = caller.labelsWith(Labels.sorted(request.labels()), "labels");
        Caller holder = new Caller(request.name(), Set.copyOf(request.scopes()), request.account(), false, labels);
        // The maker's labels are part of the request, so a maker of the same name with others is not shown this key.
        var reply = replies.once(
                IdempotencyKey.of(http),
                caller,
                "POST /v1/keys",
                new KeyRequest(request.name(), request.scopes(), request.account(), labels),
                Keys.NewKey.class,
                () -> keys.create(holder, caller));
        if (reply.replayed()) {
            response.setHeader("Idempotent-Replayed", "true");
        }
        return reply.value();
    }

    @GetMapping("/v1/keys")
    @Requires(Scope.ADMIN)
    @Operation(summary = "List the API keys, newest first")
    Page<ApiKey> listKeys(
            @RequestParam @Nullable String cursor, @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit) {
        Page<KeyChange> made = page(new Paging("keys", cursor, limit), true);
        return new Page<>(made.data().stream().map(ApiKey::of).toList(), made.nextCursor());
    }

    @GetMapping("/v1/keys/audit")
    @Requires(Scope.ADMIN)
    @Operation(summary = "List who made and deleted each API key, newest first")
    Page<KeyChange> listKeyChanges(
            @RequestParam @Nullable String cursor, @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit) {
        return page(new Paging("key changes", cursor, limit), false);
    }

    @DeleteMapping("/v1/keys/{id}")
    @Requires(Scope.ADMIN)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Delete an API key, and with it its browser tokens")
    void deleteKey(Caller caller, @PathVariable String id) {
        keys.delete(Parameters.reference("id", id), caller);
    }

    record TokenRequest(
            @Size(min = 1, message = "must not be empty") @Nullable
            List<@NotNull Scope> scopes,

            @Min(1) @Max(BrowserTokens.MAX_TTL_SECONDS) @Nullable
            Integer ttlSeconds,

            @ValidLabels @Nullable Map<String, String> labels) {}

    @PostMapping("/v1/accounts/{account}/tokens")
    @Requires(Scope.TOKEN)
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Make a short-lived browser token for one account")
    BrowserTokens.BrowserToken createToken(
            @PathVariable String account, @JsonBody TokenRequest request, HttpServletResponse response) {
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
        return tokens.issue(
                Credential.current().orElseThrow(),
                Parameters.account(account),
                Set.copyOf(requireNonNullElse(request.scopes(), List.of(Scope.READ))),
                Labels.sorted(request.labels()),
                Duration.ofSeconds(requireNonNullElse(request.ttlSeconds(), DEFAULT_TTL_SECONDS)));
    }

    private Page<KeyChange> page(Paging paging, boolean onlyLive) {
        long last = paging.lastKey(Long::valueOf).orElse(Long.MAX_VALUE);
        return paging.page(log.before(last, paging.rowsToFetch(), onlyLive), KeyChange::sequence);
    }
}
