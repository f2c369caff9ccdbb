package creditledger.regions.budget;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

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
            checkReadable(page, check);
            page = account == null ? all.after(page.get(page.size() - 1)) : List.of();
        }
    }

    /** Leaves out an account with an entry that cannot be read. The audit reports that, and its other findings stay open. */
    private static void checkReadable(List<String> accounts, Check check) throws InterruptedException {
        try {
            check.run(accounts);
        } catch (JacksonException unreadable) {
            if (accounts.size() > 1) {
                checkReadable(accounts.subList(0, accounts.size() / 2), check);
                checkReadable(accounts.subList(accounts.size() / 2, accounts.size()), check);
            }
        }
    }
}
