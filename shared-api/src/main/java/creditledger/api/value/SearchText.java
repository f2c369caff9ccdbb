package creditledger.api.value;

import java.util.Locale;

/** The form in which a search compares ids. Java makes it, because PostgreSQL's letter case depends on its locale. */
public final class SearchText {
    private SearchText() {}

    /** Lowering first gives one form to letters that have two capitals, as ß has ẞ and SS, and i has İ and I. */
    public static String of(String text) {
        StringBuilder lower = new StringBuilder(text.length());
        text.codePoints().map(Character::toLowerCase).forEach(lower::appendCodePoint);
        return lower.toString().toUpperCase(Locale.ROOT);
    }
}
