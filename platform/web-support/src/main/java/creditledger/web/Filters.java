package creditledger.web;

import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Coded;

/** Reads one of the values of a filter that takes several. */
public final class Filters {
    private Filters() {}

    public static <E extends Enum<E> & Coded> E code(String field, Class<E> type, String text) {
        return Coded.find(type, text).orElseThrow(() -> RefusedException.invalid(field, Expected.of(type)));
    }
}
