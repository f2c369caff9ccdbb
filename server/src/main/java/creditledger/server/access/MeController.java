package creditledger.server.access;

import com.fasterxml.jackson.annotation.JsonInclude;
import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.value.Times;
import creditledger.store.LedgerClock;
import creditledger.web.ChecksAccess;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Access")
class MeController {
    /** The ledger's own time, by which credentials, holds and grants end. */
    static final String TIME_HEADER = "Ledger-Time";

    private final LedgerClock clock;

    MeController(LedgerClock clock) {
        this.clock = clock;
    }

    record Me(
            String name,
            Credential.Kind kind,
            List<Scope> scopes,
            @Nullable String account,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, String> labels,
            @Nullable Instant expiresAt) {}

    @GetMapping("/v1/me")
    @ChecksAccess
    @Operation(summary = "Describe the caller's own credential")
    Me getMe(HttpServletResponse response) {
        Credential credential = Credential.current().orElseThrow();
        Caller caller = credential.caller();
        response.setHeader(TIME_HEADER, Times.format(clock.instant()));
        return new Me(
                caller.name(),
                credential.kind(),
                caller.scopes().stream().sorted().toList(),
                caller.account(),
                caller.labels(),
                credential.expiresAt());
    }
}
