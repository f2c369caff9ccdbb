package creditledger.api.region;

import creditledger.api.value.Ids;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Names a lot by its budget and its place there, from 1. */
public record LotId(String budgetId, int number) {

    /** The lot that a region's grant stands for, or null for an ordinary grant. */
    public static @Nullable LotId of(String grantId) {
        Matcher lot = Ids.LOT.matcher(grantId);
        return lot.matches() ? new LotId(lot.group(1), Integer.parseInt(lot.group(2))) : null;
    }

    public String grantId() {
        return "_budget." + budgetId + "." + number;
    }
}
