package creditledger.reconciliation.run;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Constraints.ValidAccount;
import creditledger.api.value.Constraints.ValidText;
import creditledger.api.value.FindingKind;
import creditledger.reconciliation.audit.Audit;
import creditledger.reconciliation.run.Finding.FindingStatus;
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
@RequestMapping("/v1")
@Requires(Scope.ADMIN)
@Tag(name = "Reconciliation")
class ReconciliationController {
    private static final int FINDINGS_SHOWN = 10_000;

    private final Reconciler reconciler;
    private final Reconciliations runs;
    private final FindingLog findings;

    ReconciliationController(Reconciler reconciler, Reconciliations runs, FindingLog findings) {
        this.reconciler = reconciler;
        this.runs = runs;
        this.findings = findings;
    }

    record ReconciliationRequest(
            @ValidAccount @Nullable String account,
            @Nullable Boolean incremental,
            @Nullable Boolean repair,
            @Min(0) @Max(Integer.MAX_VALUE) @Nullable Long olderThanSeconds) {}

    @PostMapping("/reconciliations")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Check the ledger, or one account, and repair what is found if asked to")
    Reconciliation startReconciliation(Caller caller, @JsonBody ReconciliationRequest request) {
        return reconciler.begin(() -> runs.create(
                request.account(),
                requireNonNullElse(request.incremental(), false),
                requireNonNullElse(request.repair(), false),
                requireNonNullElse(request.olderThanSeconds(), Audit.DEFAULT_OLDER_THAN_SECONDS),
                caller.name()));
    }

    @GetMapping("/reconciliations")
    @Operation(summary = "List the reconciliations, newest first")
    Page<Reconciliation> listReconciliations(
            @RequestParam(required = false) @Nullable String cursor,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit) {
        Paging paging = new Paging("reconciliations", cursor, limit);
        return paging.page(
                runs.before(paging.lastKey(Long::parseLong).orElse(Long.MAX_VALUE), paging.rowsToFetch()),
                Reconciliation::number);
    }

    @GetMapping("/reconciliations/{id}")
    @Operation(summary = "Get a reconciliation, its progress and its first 10,000 findings")
    Reconciliation getReconciliation(@PathVariable String id) {
        Reconciliation run = runs.find(Parameters.reference("id", id))
                .orElseThrow(() -> new RefusedException(Refusal.NOT_FOUND, "No reconciliation has the id " + id));
        return run.with(findings.list(new FindingLog.Filter(id, null, null, null), 0, FINDINGS_SHOWN));
    }

    record FindingDismissal(@ValidText @Nullable String reason) {}

    @GetMapping("/findings")
    @Operation(summary = "List the findings of all reconciliations, oldest first")
    Page<Finding> listFindings(
            @RequestParam(required = false) @Nullable String reconciliation,
            @RequestParam(required = false) @Nullable FindingStatus status,
            @RequestParam(required = false) @Nullable FindingKind kind,
            @RequestParam(required = false) @Nullable String account,
            @RequestParam(required = false) @Nullable String cursor,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit) {
        Paging paging = new Paging("findings", cursor, limit);
        var filter = new FindingLog.Filter(
                reconciliation == null ? null : Parameters.reference("reconciliation", reconciliation),
                status,
                kind,
                account == null ? null : Parameters.account(account));
        return paging.page(
                findings.list(filter, paging.lastKey(Long::parseLong).orElse(0L), paging.rowsToFetch()), Finding::id);
    }

    @PostMapping("/findings/{id}/repair")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Check a finding's account again, and repair that finding alone")
    Reconciliation repairFinding(Caller caller, @PathVariable long id) {
        Finding finding = find(id);
        if (!finding.kind().repairable()) {
            throw RefusedException.invalid(
                    "id", "names a finding of the kind " + finding.kind().code() + ", which has no repair");
        }
        if (finding.status() == FindingStatus.DISMISSED) {
            throw RefusedException.invalid("id", "names a finding that was dismissed");
        }
        return reconciler.begin(() -> runs.createFor(finding, caller.name()));
    }

    @PostMapping("/findings/{id}/dismiss")
    @Operation(summary = "Dismiss an open finding, so that no run repairs it")
    Finding dismissFinding(Caller caller, @PathVariable long id, @JsonBody FindingDismissal request) {
        findings.dismiss(id, caller.name(), request.reason());
        Finding finding = find(id);
        if (finding.status() != FindingStatus.DISMISSED) {
            throw RefusedException.invalid(
                    "id", "names a finding that is already " + finding.status().code());
        }
        return finding;
    }

    private Finding find(long id) {
        return findings.find(id)
                .orElseThrow(() -> new RefusedException(Refusal.NOT_FOUND, "No finding has the id " + id));
    }
}
