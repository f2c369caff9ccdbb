package creditledger.regions.link;

import creditledger.api.access.Scope;
import creditledger.api.value.Limits;
import creditledger.regions.cell.BilledOperations;
import creditledger.regions.cell.BudgetCopies;
import creditledger.regions.cell.Link;
import creditledger.regions.cell.Link.AccountsRequest;
import creditledger.regions.cell.Link.Billed;
import creditledger.regions.cell.Link.BilledRequest;
import creditledger.regions.cell.Link.SharedAccounts;
import creditledger.regions.cell.Link.Statement;
import creditledger.regions.cell.Link.StatementRequest;
import creditledger.regions.cell.Senders;
import creditledger.web.Bodies;
import creditledger.web.JsonBody;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import javax.sql.DataSource;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** What another cell may ask about this one's books, to reconcile or to catch up after a restore. */
@RestController
@Requires(Scope.LINK)
@Tag(name = "Link between cells")
class StatementController {
    private final Senders senders;
    private final BudgetCopies copies;
    private final BilledOperations billed;

    StatementController(Senders senders, BudgetCopies copies, DataSource database) {
        this.senders = senders;
        this.copies = copies;
        this.billed = new BilledOperations(database);
    }

    @PostMapping(Link.ACCOUNTS)
    @Operation(summary = "List the accounts for which this cell shares budgets with another")
    SharedAccounts listSharedAccounts(@JsonBody AccountsRequest request) {
        senders.require(request.from());
        return new SharedAccounts(copies.accountsAfter(request.from(), request.after(), Link.ACCOUNTS_PER_STATEMENT));
    }

    @PostMapping(Link.STATEMENTS)
    @Operation(summary = "Give another cell this one's copies of the budgets that they share")
    Statement giveStatement(@JsonBody StatementRequest request) {
        senders.require(request.from());
        Statement statement =
                new Statement(copies.of(request.accounts().stream().distinct().toList()).stream()
                        .flatMap(accountBudgets -> accountBudgets.copies().stream())
                        .filter(copy -> copy.peer().equals(request.from()))
                        .toList());
        senders.greet(request.from());
        return statement;
    }

    @PostMapping(Link.BILLED)
    @Operation(summary = "Tell another cell which of an account's operations were billed here")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON_VALUE,
                            schema = @Schema(implementation = BilledRequest.class)))
    Billed listBilled(HttpServletRequest request) throws IOException {
        BilledRequest asked = Bodies.parse(Bodies.read(request, Limits.BATCH_BYTES), BilledRequest.class);
        senders.require(asked.from());
        return new Billed(billed.forPeer(asked.account(), asked.operationIds()));
    }
}
