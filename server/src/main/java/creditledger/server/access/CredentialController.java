package creditledger.server.access;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.web.ChecksAccess;
import creditledger.web.JsonBody;
import creditledger.web.Parameters;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Access")
class CredentialController {
    private static final int DEFAULT_TTL_SECONDS = 900;

    private final BrowserTokens tokens;

    CredentialController(BrowserTokens tokens) {
        this.tokens = tokens;
    }

    record TokenRequest(
            @Size(min = 1, message = "must not be empty") @Nullable
            List<@NotNull Scope> scopes,

            @Min(1) @Max(BrowserTokens.MAX_TTL_SECONDS) @Nullable
            Integer ttlSeconds) {}

    record Me(
            String name,
            Credential.Kind kind,
            List<Scope> scopes,
            @Nullable String account,
            @Nullable Instant expiresAt) {}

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
                Duration.ofSeconds(requireNonNullElse(request.ttlSeconds(), DEFAULT_TTL_SECONDS)));
    }

    @GetMapping("/v1/me")
    @ChecksAccess
    @Operation(summary = "Describe the caller's own credential")
    Me getMe() {
        Credential credential = Credential.current().orElseThrow();
        Caller caller = credential.caller();
        return new Me(
                caller.name(),
                credential.kind(),
                caller.scopes().stream().sorted().toList(),
                caller.account(),
                credential.expiresAt());
    }
}
