package creditledger.query.grant;

import creditledger.api.value.Times;
import creditledger.query.view.GrantView;

/** A grant's place in the list. No expiry counts as the latest of all. */
public record GrantKey(String expiry, long sequence) {
    private static final String NEVER = "infinity";

    public static final GrantKey TOP = new GrantKey(NEVER, Long.MAX_VALUE);

    static GrantKey of(GrantView grant) {
        return new GrantKey(grant.expiresAt() == null ? NEVER : Times.format(grant.expiresAt()), grant.sequence());
    }

    static GrantKey parse(String text) {
        int space = text.indexOf(' ');
        long sequence = Long.parseLong(text.substring(0, Math.max(0, space)));
        String expiry = text.substring(space + 1);
        return new GrantKey(
                expiry.equals(NEVER) ? NEVER : Times.format(Times.parse(expiry).orElseThrow()), sequence);
    }

    String text() {
        return sequence + " " + expiry;
    }
}
