package creditledger.regions.cell;

import creditledger.api.region.Budget;
import creditledger.api.value.Ids;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Map;

/** What one cell asks another in a reconciliation: its copies of the budgets that the two share. */
public final class Statements {
    public static final String PATH = "/v1/link/statements";
    public static final int MOST_ACCOUNTS = 100;

    private Statements() {}

    public record StatementRequest(
            @NotNull String from,

            @NotNull @Size(max = MOST_ACCOUNTS)
            List<@NotNull @Pattern(regexp = Ids.PATTERN, message = Ids.RULE) String> accounts) {}

    public record Statement(Map<String, List<Budget>> budgets) {}
}
