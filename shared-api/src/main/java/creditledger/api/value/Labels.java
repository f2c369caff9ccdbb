package creditledger.api.value;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rules for an operation's labels, which say who or what it is for, as {@code {"member": "m_17"}} does. */
public final class Labels {
    public static final int MOST = 8;
    public static final String KEY_RULE = "1 to 40 of a-z, 0-9 and _";
    public static final String VALUE_RULE = "1 to 128 characters";
    public static final String KEY_PATTERN = "^[a-z0-9_]{1,40}$";

    private static final Pattern KEY = Pattern.compile(KEY_PATTERN);

    private Labels() {}

    public static boolean isKey(String key) {
        return KEY.matcher(key).matches();
    }

    public static boolean isValue(@Nullable String value) {
        return value != null && !value.isEmpty() && value.codePointCount(0, value.length()) <= 128;
    }

    /** Labels are kept sorted, so that their order changes neither a hash nor whether two requests are the same. */
    public static Map<String, String> sorted(@Nullable Map<String, String> labels) {
        return labels == null || labels.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(labels));
    }
}
