package creditledger.regions.link;

import creditledger.api.access.Scope;
import creditledger.api.command.Commands;
import creditledger.api.command.Decision;
import creditledger.api.command.LinkCommand;
import creditledger.api.command.LinkCommand.ReceiveBudget;
import creditledger.api.command.LinkCommand.SettleBudget;
import creditledger.api.refusal.Problem;
import creditledger.api.refusal.RefusedException;
import creditledger.api.region.Budget;
import creditledger.api.value.Constraints.ValidAccount;
import creditledger.api.value.Limits;
import creditledger.regions.cell.BudgetCopies;
import creditledger.regions.cell.BudgetCopy;
import creditledger.regions.cell.Cells;
import creditledger.regions.cell.Homes;
import creditledger.regions.cell.Link;
import creditledger.regions.cell.Link.Statement;
import creditledger.regions.cell.Link.StatementRequest;
import creditledger.regions.cell.Membership;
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
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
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

    LinkController(Cells cells, Commands commands, Homes homes, Membership membership, BudgetCopies copies) {
        this.cells = cells;
        this.commands = commands;
        this.homes = homes;
        this.membership = membership;
        this.copies = copies;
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
        requirePeer(sent.from());
        List<LinkCommand> told = sent.notices().stream()
                .map(notice -> toCommand(sent.from(), notice))
                .toList();
        homes.host(
                told.stream()
                        .filter(ReceiveBudget.class::isInstance)
                        .map(LinkCommand::account)
                        .collect(Collectors.toSet()),
                sent.from());
        return new BudgetReceipts(commands.decideAll(told).stream()
                .map(decision ->
                        new BudgetReceipt(decision instanceof Decision.Refused refused ? refused.detail() : null))
                .toList());
    }

    @PostMapping(LinkController.STRAYS)
    @Operation(summary = "Confirm the rule for homes, and list the accounts that live here against it")
    Membership.Strays listStrays(@JsonBody StraysRequest request) {
        requirePeer(request.from());
        return membership.strays(request.from(), request.identity(), request.ruleDigest(), request.after());
    }

    @PostMapping(Link.STATEMENTS)
    @Operation(summary = "Give another cell this one's copies of the budgets that they share")
    Statement giveStatement(@JsonBody StatementRequest request) {
        requirePeer(request.from());
        return new Statement(copies.of(request.accounts().stream().distinct().toList()).stream()
                .flatMap(accountBudgets -> accountBudgets.copies().stream())
                .filter(copy -> copy.peer().equals(request.from()))
                .collect(Collectors.groupingBy(
                        BudgetCopy::account, Collectors.mapping(BudgetCopy::budget, Collectors.toList()))));
    }

    private LinkCommand toCommand(String from, BudgetNotice notice) {
        return notice.budget().region().equals(cells.self())
                ? new ReceiveBudget(notice.account(), from, notice.budget(), notice.revokedGrants())
                : new SettleBudget(notice.account(), from, notice.budget());
    }

    private void requirePeer(String from) {
        Problem problem = cells.unlessPeer("from", from);
        if (problem != null) {
            throw new RefusedException(problem);
        }
    }

    /** @param revokedGrants from the home, those of the lots' grants that it has revoked */
    record BudgetNotice(
            @NotNull @ValidAccount String account,
            @NotNull Budget budget,
            @NotNull Set<@NotNull String> revokedGrants) {}

    record BudgetNotices(
            @NotNull String from,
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
