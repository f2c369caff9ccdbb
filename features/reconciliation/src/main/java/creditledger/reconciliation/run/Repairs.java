package creditledger.reconciliation.run;

import creditledger.api.value.FindingKind;
import creditledger.api.value.Ids;
import creditledger.query.projection.AccountRewrite;
import creditledger.query.rebuild.JobStatus;
import creditledger.query.rebuild.Rebuild;
import creditledger.query.rebuild.Rebuilds;
import creditledger.reconciliation.run.Finding.FindingStatus;
import creditledger.store.Snapshots;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

/** Repairs the query rows and snapshots that a run found wrong, and asks the command side for each repair's entry, which also sets a lost wake-up. */
@Component
final class Repairs {
    private static final int PAGE = 1_000;

    /** After this long with no command node at work the run ends, and its repairs wait for one. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(15);

    private final FindingLog findings;
    private final AccountRewrite rows;
    private final Rebuilds rebuilds;
    private final Snapshots snapshots;

    Repairs(FindingLog findings, AccountRewrite rows, Rebuilds rebuilds, Snapshots snapshots) {
        this.findings = findings;
        this.rows = rows;
        this.rebuilds = rebuilds;
        this.snapshots = snapshots;
    }

    void repair(Reconciliation run) throws InterruptedException {
        List<Finding> needRebuild = new ArrayList<>();
        var open = new FindingLog.Filter(run.id(), FindingStatus.OPEN, null, null);
        for (List<Finding> page = findings.list(open, 0, PAGE);
                !page.isEmpty();
                page = findings.list(open, page.get(page.size() - 1).id(), PAGE)) {
            for (Finding finding : page) {
                // Which of two cells is to refund a job is a person's choice.
                boolean wanted = run.finding() == null
                        ? finding.kind() != FindingKind.BILLED_TWICE
                        : run.finding() == finding.id();
                if (finding.kind().repairable() && wanted && !repair(finding, run)) {
                    needRebuild.add(finding);
                }
            }
        }
        if (!needRebuild.isEmpty()) {
            rebuild(run);
            needRebuild.forEach(finding -> requestEntry(finding, run));
        }
        awaitEntries(run);
    }

    /** Returns false if only a rebuild can do it. */
    private boolean repair(Finding finding, Reconciliation run) {
        if (finding.kind() == FindingKind.PROJECTION_DRIFT && !rows.rewrite(finding.account())) {
            return false;
        }
        if (finding.kind() == FindingKind.SNAPSHOT_DRIFT) {
            snapshots.delete(finding.account());
        }
        requestEntry(finding, run);
        return true;
    }

    /** A finding about all accounts, or a stray row's impossible one, gets no entry. It is gone at the next run. */
    private void requestEntry(Finding finding, Reconciliation run) {
        if (Ids.isAccount(finding.account())) {
            findings.requestRepair(finding.id(), run);
        }
    }

    private void rebuild(Reconciliation run) throws InterruptedException {
        Rebuild rebuild = rebuilds.awaitEnd(rebuilds.request(run.requestedBy()).id());
        if (rebuild.status() == JobStatus.FAILED) {
            throw new IllegalStateException("The rebuild that a repair needed failed: " + rebuild.error());
        }
    }

    private void awaitEntries(Reconciliation run) throws InterruptedException {
        long lastChange = System.nanoTime();
        long waiting = findings.awaitingRepair(run.id());
        while (waiting > 0 && System.nanoTime() - lastChange < LONGEST_WAIT.toNanos()) {
            Thread.sleep(100);
            long left = findings.awaitingRepair(run.id());
            lastChange = left < waiting ? System.nanoTime() : lastChange;
            waiting = left;
        }
    }
}
