package creditledger.regions.link;

import creditledger.api.refusal.RefusedException;
import creditledger.regions.cell.HomeRuleController;
import creditledger.regions.cell.HomeRuleController.RuleRequest;
import creditledger.regions.cell.Link;
import creditledger.regions.cell.Membership;
import creditledger.regions.cell.Membership.CellState;
import creditledger.regions.cell.Membership.VersionedRule;
import creditledger.regions.link.LinkController.StraysRequest;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes the latest rule for homes from the other cells, and asks them about it until all have it. */
final class Agreement {
    private static final Logger LOG = LoggerFactory.getLogger(Agreement.class);

    private final Membership membership;
    private final Link link;
    private String lastObstacle = "";

    Agreement(Membership membership, Link link) {

        this.membership = membership;
        this.link = link;
    }

    /** Asked also while the cells agree, because a change may be made in any of them, and a restore can undo one. */
    void learnRuleOf(String peer) {
        CellState cell = membership.state().orElseThrow();
        try {
            VersionedRule theirs =
                    link.call(peer, HomeRuleController.FOR_PEERS, new RuleRequest(cell.name()), VersionedRule.class);
            if (theirs.version() > cell.ruleVersion()
                    && theirs.rule().cells().contains(cell.name())
                    && membership.adopt(theirs.version(), theirs.rule())) {
                LOG.info("This cell took version {} of the rule for homes from {}", theirs.version(), peer);
            }
        } catch (Link.Failed e) {
            LOG.debug("A rule for homes could not be asked for. {}", e.getMessage());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    void seekUnlessAgreed() {
        CellState cell = membership.state().orElseThrow();
        try {
            if (!cell.agreed()) {
                seek(cell);
            }
        } catch (Link.Failed e) {
            report(String.valueOf(e.getMessage()));
        } catch (RefusedException e) {
            report(e.problem().detail());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void seek(CellState cell) throws InterruptedException {
        for (String peer : cell.rule().cells()) {
            if (!peer.equals(cell.name())) {
                ask(peer, cell);
            }
        }
        membership.agree(cell);
        lastObstacle = "";
        LOG.info("All cells have the same rule for homes, so new accounts are served");
    }

    private void report(String obstacle) {
        if (!obstacle.equals(lastObstacle)) {
            lastObstacle = obstacle;
            LOG.warn("New accounts wait until all cells have the same rule for homes. {}", obstacle);
        }
    }

    private void ask(String peer, CellState cell) throws InterruptedException {
        String digest = cell.rule().digest();
        for (String after = ""; after != null; ) {
            var request = new StraysRequest(cell.name(), cell.identity(), digest, after);
            Membership.Strays page = link.call(peer, LinkController.STRAYS, request, Membership.Strays.class);
            membership
                    .note(peer, page)
                    .forEach(account -> LOG.error(
                            "Both {} and another cell had an account {} before they were joined. They stay two accounts",
                            peer,
                            account));
            after = page.next();
        }
    }
}
