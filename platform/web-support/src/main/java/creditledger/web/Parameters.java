package creditledger.web;

import java.time.ZoneId;
import java.time.DateTimeException;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Coded;
import creditledger.api.value.Ids;

/** Checks the ids and codes that arrive in paths and filters. */
public final class Parameters {
    private Parameters() {}

    public static String account(String account) {
        if (!Ids.isValid(account)) {
            throw RefusedException.invalid("account", Ids.RULE);
        }
        return account;
    }

    /** An operation's or a grant's id, which may be one that the ledger made. */
    public static String reference(String field, String id) {
        if (!Ids.isReference(id)) {
            throw RefusedException.invalid(field, Ids.RULE);
        }
        return id;
    }

    /** One of the values of a filter that takes several. */
    public static <E extends Enum<E> & Coded> E code(String field, Class<E> type, String text) {
        return Coded.find(type, text).orElseThrow(() -> RefusedException.invalid(field, Expected.of(type)));
    }

/** An offset's "+" that nobody escaped arrives as a space. */
public static ZoneId zone(String name) {
try { return ZoneId.of(name.replace(' ', '+')); } catch (DateTimeException e) { throw RefusedException.invalid("time_zone", "must be a zone such as Europe/Berlin"); }
}
}
