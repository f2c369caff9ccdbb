package creditledger.api.region;

import org.jspecify.annotations.Nullable;

/** Names a lot by its budget and its place there, from 1. */
public record LotId(String budgetId, int number) {
    private static final String PREFIX = "_budget.";

    /** The lot that a region's grant stands for, or null for an ordinary grant. */
    public static @Nullable LotId of(String grantId) {
        if (!grantId.startsWith(PREFIX)) {
            return null;
        }
        int dot = grantId.lastIndexOf('.');
        return new LotId(grantId.substring(PREFIX.length(), dot), Integer.parseInt(grantId.substring(dot + 1)));
    }

    public String grantId() {
        return PREFIX + budgetId + "." + number;
    }
}
