package creditledger.reconciliation.run;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Constraints.ValidText;
import creditledger.api.value.FindingKind;
import creditledger.web.JsonBody;
import creditledger.web.Page;
import creditledger.web.Paging;
import creditledger.web.Parameters;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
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
@RequestMapping("/v1/findings")
@Requires(Scope.ADMIN)
@Tag(name = "Reconciliation")
class FindingController {
    private final Reconciler reconciler;
    private final Runs runs;
    private final FindingLog findings;

    FindingController(Reconciler reconciler, Runs runs, FindingLog findings) {
        this.reconciler = reconciler;
        this.runs = runs;
        this.findings = findings;
    }

    record FindingDismissal(@ValidText @Nullable String reason) {}

    @GetMapping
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

    @PostMapping("/{id}/repair")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Check a finding's account again, and repair that finding alone")
    Run repairFinding(Caller caller, @PathVariable long id) {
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

    @PostMapping("/{id}/dismiss")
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
