package creditledger.query.rebuild;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/v1/projections/rebuild")
@Requires(Scope.ADMIN)
@Tag(name = "Reconciliation")
class RebuildController {
    private final Rebuilds rebuilds;

    RebuildController(Rebuilds rebuilds) {
        this.rebuilds = rebuilds;
    }

    @PostMapping
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Rebuild the query tables from the entries, while reads and writes go on")
    Rebuild startRebuild(Caller caller) {
        return rebuilds.request(caller.name());
    }

    @GetMapping
    @Operation(summary = "Get the latest rebuild and its progress")
    Rebuild getRebuild() {
        return rebuilds.latest()
                .orElseThrow(() -> new RefusedException(Refusal.NOT_FOUND, "The query tables have never been rebuilt"));
    }
}
