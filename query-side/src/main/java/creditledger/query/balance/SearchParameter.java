package creditledger.query.balance;

import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Ids;
import creditledger.api.value.SearchText;

/** The parameter {@code contains} of the lists that can be searched. */
public final class SearchParameter {
    private SearchParameter() {}

    /** Checks it, and returns it as {@link SearchText}. */
    public static String parse(String contains) {
        if (!Ids.isPrefix(contains)) {
            throw RefusedException.invalid("contains", "must be a part of an id");
        }
        return SearchText.of(contains);
    }
}
