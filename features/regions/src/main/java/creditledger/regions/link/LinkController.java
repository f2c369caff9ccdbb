package creditledger.regions.link;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import creditledger.api.access.Scope;
import creditledger.api.command.Commands;
import creditledger.api.command.Decision;
import creditledger.api.command.LinkCommand;
import creditledger.api.command.LinkCommand.ReceiveBudget;
import creditledger.api.command.LinkCommand.SettleBudget;
import creditledger.api.region.Budget;
import creditledger.api.value.Constraints.ValidAccount;
import creditledger.api.value.Limits;
import creditledger.regions.cell.BudgetCopies;
import creditledger.regions.cell.Cells;
import creditledger.regions.cell.Greeting;
import creditledger.regions.cell.Homes;
import creditledger.regions.cell.Link;
import creditledger.regions.cell.Link.Heartbeat;
import creditledger.regions.cell.Membership;
import creditledger.regions.cell.Peers;
import creditledger.regions.cell.Senders;
import creditledger.store.EntryReader;
import creditledger.store.Probe;
import creditledger.web.Bodies;
import creditledger.web.JsonBody;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Requires(Scope.LINK)
@Tag(name = "Link between cells")
class LinkController {

    static final String BUDGETS = "/v1/link/budgets";
    static final String STRAYS = "/v1/link/strays";
    /** So many of the largest budgets fit in a body. */
    static final int MOST_NOTICES = 50;

    private final Cells cells;
    private final Commands commands;
    private final Homes homes;
    private final Membership membership;
    private final BudgetCopies copies;
    private final Senders senders;
    private final Peers peers;
    private final EntryReader store;

    LinkController(
            Cells cells,
            Commands commands,
            Homes homes,
            Membership membership,
            BudgetCopies copies,
            Senders senders,
            Peers peers,
            DataSource database) {
        this.cells = cells;
        this.commands = commands;
        this.homes = homes;
        this.membership = membership;
        this.copies = copies;
        this.senders = senders;
        this.peers = peers;

        this.store = new EntryReader(database);
    }

    @PostMapping(Link.HEARTBEATS)
    @Operation(summary = "Exchange greetings with another cell")
    Heartbeat answerHeartbeat(@JsonBody Heartbeat heartbeat) {
        senders.require(heartbeat.from());
        return new Heartbeat(cells.self());
    }

    @PostMapping(LinkController.BUDGETS)
    @Operation(summary = "Take another cell's copies of budgets")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON_VALUE,
                            schema = @Schema(implementation = BudgetNotices.class)))
    BudgetReceipts takeBudgets(HttpServletRequest request) throws IOException {
        BudgetNotices sent = Bodies.parse(Bodies.read(request, Limits.BATCH_BYTES), BudgetNotices.class);
        String obstacle = obstacle(sent, senders.recognize(sent.from()));
        if (obstacle != null) {
            return new BudgetReceipts(Collections.nCopies(sent.notices().size(), new BudgetReceipt(obstacle)));
        }
        boolean afterRestore = sent.restores() > 0;
        List<LinkCommand> told = sent.notices().stream()
                .map(notice -> toCommand(sent.from(), notice, afterRestore))
                .toList();
        homes.host(
                told.stream()
                        .filter(ReceiveBudget.class::isInstance)
                        .map(LinkCommand::account)
                        .collect(Collectors.toSet()),
                sent.from());
        List<Decision> decisions = commands.decideAll(told);
        resendFreezes(sent);
        senders.greet(sent.from());
        return new BudgetReceipts(decisions.stream()
                .map(decision ->
                        new BudgetReceipt(decision instanceof Decision.Refused refused ? refused.detail() : null))
                .toList());
    }

    /** Why none of the copies can be taken now, or null. */
    private @Nullable String obstacle(BudgetNotices sent, @Nullable Greeting sender) {
        if (sender == null) {
            return Senders.unrecognized(sent.from());
        }
        Peers.State state = peers.state(sent.from());
        if (sender.recovering() || state.lostThrough() != null || state.restores() != sent.restores()) {
            return "A cell was restored, and is catching up";
        }
        return peers.takeCopiesAsOf(sent.from(), sender.head()) ? null : "Newer copies have arrived since";
    }

    /** A message that was held up inside a region can undo a later freeze or unfreeze. The region's next report shows it. */
    private void resendFreezes(BudgetNotices sent) {
        Map<Probe, Boolean> inRegion = new HashMap<>();
        sent.notices().stream()
                .filter(notice -> notice.budget().region().equals(sent.from()))
                .forEach(notice -> inRegion.put(Probe.head(notice.account()), notice.frozen()));
        store.lookUp(inRegion.keySet()).entries().forEach((account, head) -> {
            if (!Objects.equals(inRegion.get(account), head.entry().balance().frozen())) {
                copies.resend(sent.from(), account.account());
            }
        });
    }

    @PostMapping(LinkController.STRAYS)
    @Operation(summary = "Confirm the rule for homes, and list the accounts that live here against it")
    Membership.Strays listStrays(@JsonBody StraysRequest request) {
        senders.require(request.from());
        return membership.strays(request.from(), request.identity(), request.ruleDigest(), request.after());
    }

    private LinkCommand toCommand(String from, BudgetNotice notice, boolean afterRestore) {
        return notice.budget().region().equals(cells.self())
                ? new ReceiveBudget(notice.account(), from, notice.budget(), notice.revokedGrants(), notice.frozen())
                : new SettleBudget(notice.account(), from, notice.budget(), afterRestore);
    }

    /**
     * One copy of a budget.
     *
     * @param revokedGrants from the home, those of the lots' grants that it has revoked
     * @param frozen whether the account is frozen in the sender's cell
     */
    record BudgetNotice(
            @NotNull @ValidAccount String account,
            @NotNull Budget budget,
            @NotNull Set<@NotNull String> revokedGrants,
            @JsonSetter(nulls = Nulls.AS_EMPTY) boolean frozen) {}

    /** @param restores how many of either cell the sender knew of when it read the copies */
    record BudgetNotices(
            @NotNull String from,
            @JsonSetter(nulls = Nulls.AS_EMPTY) long restores,
            @NotNull @Size(max = MOST_NOTICES) List<@NotNull @Valid BudgetNotice> notices) {}

    /** @param refusal why the cell does not have what the notice told it, or null if it does */
    record BudgetReceipt(@Nullable String refusal) {}

    record BudgetReceipts(List<BudgetReceipt> receipts) {}

    /** @param after the last page's {@code next}, or empty */
    record StraysRequest(
            @NotNull String from,

            @NotNull @Pattern(regexp = "^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$", message = "must be a UUID")
            String identity,

            @NotNull String ruleDigest,
            @NotNull String after) {}
}
