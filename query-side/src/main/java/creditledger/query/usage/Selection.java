package creditledger.query.usage;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which entries are summed, and how they are grouped.
 *
 * @param account null for all accounts
 * @param labels those that an entry must have
 * @param groupBy keys of labels. Over all accounts, {@link #ACCOUNT} stands for the account's id
 */
public record Selection(@Nullable String account, Map<String, String> labels, List<String> groupBy) {
    public static final String ACCOUNT = "account";

    boolean meansAccount(String key) {
        return account == null && key.equals(ACCOUNT);
    }

    /** Whether the sums of all accounts together can answer it. */
    boolean ignoresAccounts() {
        return account == null && !groupBy.contains(ACCOUNT);
    }

    /** The keys of the labels that it filters or groups by. */
    List<String> keys() {
        return Stream.concat(labels.keySet().stream(), groupBy.stream().filter(key -> !meansAccount(key)))
                .distinct()
                .toList();
    }
}
