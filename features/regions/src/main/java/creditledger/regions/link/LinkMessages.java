package creditledger.regions.link;

import creditledger.api.region.Budget;
import creditledger.api.value.Constraints.ValidId;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What command nodes of different cells send each other. */
final class LinkMessages {
    static final String BUDGETS = "/v1/link/budgets";
    static final String STRAYS = "/v1/link/strays";

    /** So many of the largest budgets fit in a body. */
    static final int MOST_NOTICES = 50;

    private LinkMessages() {}

    /** @param revokedGrants from the home, those of the lots' grants that it has revoked */
    record BudgetNotice(
            @NotNull @ValidId String account,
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
