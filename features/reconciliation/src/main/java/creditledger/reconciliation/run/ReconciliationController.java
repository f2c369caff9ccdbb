package creditledger.reconciliation.run;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Constraints.ValidId;
import creditledger.reconciliation.audit.Audit;
import creditledger.web.JsonBody;
import creditledger.web.Page;
import creditledger.web.Paging;
import creditledger.web.Parameters;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/v1/reconciliations")
@Requires(Scope.ADMIN)
@Tag(name = "Reconciliation")
class ReconciliationController {
    private static final int FINDINGS_SHOWN = 10_000;

    private final Reconciler reconciler;
    private final Runs runs;
    private final FindingLog findings;

    ReconciliationController(Reconciler reconciler, Runs runs, FindingLog findings) {
        this.reconciler = reconciler;
        this.runs = runs;
        this.findings = findings;
    }

    record ReconciliationRequest(
            @ValidId @Nullable String account,
            @Nullable Boolean repair,
            @Min(0) @Max(Integer.MAX_VALUE) @Nullable Long olderThanSeconds) {}

    @PostMapping
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Check the ledger, or one account, and repair what is found if asked to")
    Run startReconciliation(Caller caller, @JsonBody ReconciliationRequest request) {
        return reconciler.begin(() -> runs.create(
                request.account(),
                requireNonNullElse(request.repair(), false),
                requireNonNullElse(request.olderThanSeconds(), Audit.DEFAULT_OLDER_THAN_SECONDS),
                caller.name()));
    }

    @GetMapping
    @Operation(summary = "List the reconciliations, newest first")
    Page<Run> listReconciliations(
            @RequestParam(required = false) @Nullable String cursor,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit) {
        Paging paging = new Paging("reconciliations", cursor, limit);
        return paging.page(
                runs.before(paging.lastKey(Long::parseLong).orElse(Long.MAX_VALUE), paging.rowsToFetch()), Run::number);
    }

    @GetMapping("/{id}")
    @Operation(summary = "Get a reconciliation, its progress and its first 10,000 findings")
    Run getReconciliation(@PathVariable String id) {
        Run run = runs.find(Parameters.reference("id", id))
                .orElseThrow(() -> new RefusedException(Refusal.NOT_FOUND, "No reconciliation has the id " + id));
        return run.with(findings.list(new FindingLog.Filter(id, null, null, null), 0, FINDINGS_SHOWN));
    }
}
