package creditledger.reconciliation.audit;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import creditledger.query.allowance.AllowanceRow;
import creditledger.query.balance.BalanceRow;
import creditledger.query.grant.GrantRow;
import creditledger.query.limit.LimitCountRow;
import creditledger.query.limit.LimitRow;
import creditledger.query.table.Row;
import creditledger.reconciliation.replay.SavedReplay;
import creditledger.store.StoredJson;
import java.util.List;
import tools.jackson.databind.json.JsonMapper;

/** Where the check of an account stood after an entry up to which all was sound. */
record Checkpoint(SavedReplay replay, OpenRows rows) {
    private static final JsonMapper JSON =
            StoredJson.MAPPER.rebuild().addMixIn(Row.class, ByFields.class).build();

    @JsonAutoDetect(fieldVisibility = Visibility.ANY, creatorVisibility = Visibility.NONE)
    private interface ByFields {}

    /**
     * What is expected of the account's rows that a later check reads again.
     *
     * @param usedUpGrants the sum of the digests of the grants that have no credits left
     * @param endedAllowances the sum of the digests of the allowances that have ended
     * @param lastDaysUsage the sum of the digests of the usage rows for the UTC day of the checkpoint's entry
     */
    record OpenRows(
            BalanceRow balance,
            List<GrantRow> grants,
            List<AllowanceRow> allowances,
            List<LimitRow> limits,
            List<LimitCountRow> counts,
            long usedUpGrants,
            long endedAllowances,
            long lastDaysUsage) {}

    String write() {
        return JSON.writeValueAsString(this);
    }

    static Checkpoint read(String json) {
        return JSON.readValue(json, Checkpoint.class);
    }
}
