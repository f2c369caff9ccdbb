package creditledger.web;

/** Says which text can be stored: PostgreSQL refuses U+0000, and UTF-8 has no form for half a surrogate pair. */
public final class Texts {
    public static final String RULE = "must not contain U+0000 or a lone surrogate";

    private Texts() {}

    public static boolean isStorable(String text) {
        return text.codePoints().noneMatch(c -> c == 0 || Character.getType(c) == Character.SURROGATE);
    }
}
