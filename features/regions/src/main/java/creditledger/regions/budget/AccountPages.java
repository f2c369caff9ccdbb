package creditledger.regions.budget;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks the accounts that a check covers. */
final class AccountPages {
    private AccountPages() {}

    interface Source {
        /** Empty at the end. */
        List<String> after(String account) throws InterruptedException;
    }

    interface Check {
        void run(List<String> accounts) throws InterruptedException;
    }

    /** Checks the one account, or with none, all that the source lists. */
    static void each(@Nullable String account, Source all, Check check) throws InterruptedException {
        List<String> page = account == null ? all.after("") : List.of(account);
        while (!page.isEmpty()) {
            check.run(page);
            page = account == null ? all.after(page.get(page.size() - 1)) : List.of();
        }
    }
}
