package creditledger.server.region;

import creditledger.regions.cell.BudgetCopies;
import creditledger.regions.cell.CellKeys;
import creditledger.regions.cell.Cells;
import creditledger.regions.cell.HomeRuleController;
import creditledger.regions.cell.Homes;
import creditledger.regions.cell.Link;
import creditledger.regions.cell.Membership;
import creditledger.regions.cell.Membership.CellState;
import creditledger.regions.cell.Peers;
import creditledger.regions.cell.Senders;
import creditledger.server.settings.Settings;
import creditledger.server.settings.StartupException;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/** What both roles know of cells. */
@Configuration(proxyBeanMethods = false)
@Import({Homes.class, HomeRuleController.class, BudgetCopies.class, Peers.class, Senders.class})
public class RegionConfiguration {
    private static final Logger LOG = LoggerFactory.getLogger(RegionConfiguration.class);

    @Bean
    CellKeys cellKeys(Settings settings) {
        return CellSettings.cellKeys(settings);
    }

    @Bean
    Link link(Cells cells, Peers peers, Settings settings) {
        return new Link(
                cells,
                peers,
                CellSettings.linkKeys(settings).stream().findFirst().orElse(""));
    }

    /** Stops a node whose settings would give accounts a second home. */
    @Bean
    Membership membership(DataSource database, Cells cells) {
        Membership membership = new Membership(database);
        String name = membership.state().map(CellState::name).orElse(cells.self());
        if (!name.equals(cells.self())) {
            throw new StartupException("This database is the cell " + name + ". Set LEDGER_CELL=" + name);
        }
        for (String peer : membership.peers()) {
            if (!cells.peers().containsKey(peer)) {
                throw new StartupException(
                        "LEDGER_CELLS must still list " + peer + ", which may be the home of accounts");
            }
        }
        membership
                .state()
                .filter(cell -> !cell.rule().equals(cells.rule()))
                .ifPresent(cell -> LOG.warn(
                        "Version {} of the rule for homes is in force, and differs from the settings. POST /v1/home-rule changes it",
                        cell.ruleVersion()));
        return membership;
    }
}
