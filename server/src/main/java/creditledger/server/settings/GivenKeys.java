package creditledger.server.settings;

import java.util.regex.Pattern;

/** The form of the keys that an operator chooses: the admin key and the link's. */
public final class GivenKeys {
    private static final Pattern FORM = Pattern.compile("[!-~]{24,}");

    private GivenKeys() {}

    /** {@code source} is what the refusal calls the key, which it never quotes. */
    public static String checked(String key, String source) {
        if (!FORM.matcher(key).matches()) {
            throw new StartupException(source + " must be at least 24 printable ASCII characters, with no spaces");
        }
        return key;
    }
}
