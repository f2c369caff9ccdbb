package creditledger.regions.cell;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Ids;
import creditledger.api.value.Limits;
import creditledger.regions.cell.Membership.CellState;
import creditledger.web.JsonBody;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** Shows and changes the rule that places new accounts. The other cells take a change over the link. */
@RestController
@Requires(Scope.ADMIN)
@Tag(name = "Link between cells")
public class HomeRuleController {
    public static final String FOR_PEERS = "/v1/link/home-rule";

    private static final Logger LOG = LoggerFactory.getLogger(HomeRuleController.class);

    private final Cells cells;
    private final Membership membership;
    private final Senders senders;

    /**
     * @param version one more than the rule that it replaces, so that it replaces none that its sender has not seen
     * @param homes the cells that share the accounts without an exception
     * @param accounts the cell for each of these ids
     * @param prefixes the cell for the ids that start with each of these
     */
    record HomeRuleChange(
            @NotNull @Min(1) @Max(Limits.MAX_AMOUNT) Long version,

            @NotNull @Size(min = 1, message = "must name a cell")
            List<@NotNull String> homes,

            @Nullable Map<String, @NotNull String> accounts,
            @Nullable Map<String, @NotNull String> prefixes) {}

    /** @param agreed whether every cell has confirmed it, so that this one places new accounts */
    record HomeRuleView(
            long version,
            boolean agreed,
            List<String> cells,
            List<String> homes,
            Map<String, String> accounts,
            Map<String, String> prefixes) {
        static HomeRuleView of(CellState cell) {
            HomeRule rule = cell.rule();
            Map<String, String> accounts = new TreeMap<>();
            Map<String, String> prefixes = new TreeMap<>();
            rule.exceptions()
                    .forEach((pattern, home) -> (pattern.endsWith("*") ? prefixes : accounts)
                            .put(HomeRule.unescape(pattern.replace("*", "")), home));
            return new HomeRuleView(cell.ruleVersion(), cell.agreed(), rule.cells(), rule.homes(), accounts, prefixes);
        }
    }

    public record RuleRequest(@NotNull String from) {}

    HomeRuleController(Cells cells, Membership membership, Senders senders) {
        this.senders = senders;
        this.cells = cells;
        this.membership = membership;
    }

    @GetMapping("/v1/home-rule")
    @Operation(summary = "Get the rule that gives new accounts their home")
    HomeRuleView getHomeRule() {
        return HomeRuleView.of(state());
    }

    @PostMapping("/v1/home-rule")
    @Operation(summary = "Replace the rule for homes in all cells. No account moves")
    HomeRuleView changeHomeRule(Caller caller, @JsonBody HomeRuleChange change) {
        long next = state().ruleVersion() + 1;
        HomeRule rule = ruleOf(change);
        if (change.version() == next && membership.adopt(next, rule)) {
            LOG.info("{} made version {} of the rule for homes", caller.name(), next);
        }
        CellState cell = state();
        if (cell.ruleVersion() != change.version() || !cell.rule().equals(rule)) {
            throw RefusedException.invalid(
                    "version", "must be " + (cell.ruleVersion() + 1) + ", one more than that of the rule in force");
        }
        return HomeRuleView.of(cell);
    }

    @PostMapping(FOR_PEERS)
    @Requires(Scope.LINK)
    @Operation(summary = "Give another cell this one's rule for homes")
    Membership.VersionedRule giveHomeRule(@JsonBody RuleRequest request) {
        senders.require(request.from());
        CellState cell = state();
        return new Membership.VersionedRule(cell.ruleVersion(), cell.rule());
    }

    private CellState state() {
        return membership
                .state()
                .orElseThrow(() -> new RefusedException(
                        Refusal.NOT_FOUND, "This ledger is not a cell, and has no rule for homes"));
    }

    /** The rule spans this node's cells, and any other that may have accounts. */
    private HomeRule ruleOf(HomeRuleChange change) {
        Set<String> all = new TreeSet<>(cells.peers().keySet());
        all.add(cells.self());
        all.addAll(membership.peers());
        Map<String, String> accounts = requireNonNullElse(change.accounts(), Map.of());
        Map<String, String> prefixes = requireNonNullElse(change.prefixes(), Map.of());
        String amongCells = "must name only the cells " + all;
        require(all.containsAll(change.homes()), "homes", amongCells);
        require(all.containsAll(accounts.values()), "accounts", amongCells);
        require(all.containsAll(prefixes.values()), "prefixes", amongCells);
        require(accounts.keySet().stream().allMatch(Ids::isAccount), "accounts", "must have accounts' ids as keys");
        require(
                prefixes.keySet().stream().allMatch(Ids::isPrefix),
                "prefixes",
                "must have the starts of accounts' ids as keys");

        Map<String, String> exceptions = new HashMap<>();
        accounts.forEach((account, home) -> exceptions.put(HomeRule.escape(account), home));
        prefixes.forEach((prefix, home) -> exceptions.put(HomeRule.escape(prefix) + "*", home));
        return new HomeRule(List.copyOf(all), change.homes(), exceptions);
    }

    private static void require(boolean condition, String field, String message) {
        if (!condition) {
            throw RefusedException.invalid(field, message);
        }
    }
}
