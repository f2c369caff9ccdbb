package creditledger.web;

import creditledger.api.access.Caller;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Labels;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import java.util.TreeMap;

/**
 * The labels that all which a read shows must have: the request's {@code label.<key>=<value>} parameters, and a browser
 * token's own. An endpoint takes those parameters by declaring one of this type.
 */
public record LabelParameters(Map<String, String> labels) {
    public static final String PREFIX = "label.";
    public static final LabelParameters NONE = new LabelParameters(Map.of());

    /** For a read of one item, which takes no filter. */
    public static LabelParameters of(Caller caller) {
        return new LabelParameters(caller.readLabels());
    }

    static LabelParameters of(HttpServletRequest request) {
        Map<String, String> labels = new TreeMap<>();
        request.getParameterMap().forEach((name, values) -> {
            if (name.startsWith(PREFIX)) {
                labels.put(keyOf(name), valueOf(name, values));
            }
        });
        if (labels.size() > Labels.MOST) {
            throw RefusedException.invalid("label", "may be given for at most " + Labels.MOST + " keys");
        }
        of(Callers.of(request)).labels().forEach((key, own) -> {
            if (!labels.computeIfAbsent(key, unused -> own).equals(own)) {
                throw new RefusedException(Refusal.FORBIDDEN, "The token has another value for the label " + key);
            }
        });
        return new LabelParameters(labels);
    }

    public boolean admits(Map<String, String> others) {
        return others.entrySet().containsAll(labels.entrySet());
    }

    private static String keyOf(String name) {
        String key = name.substring(PREFIX.length());
        if (!Labels.isKey(key)) {
            throw RefusedException.invalid(name, "must name a key of " + Labels.KEY_RULE);
        }
        return key;
    }

    private static String valueOf(String name, String[] values) {
        if (values.length > 1) {
            throw RefusedException.invalid(name, "is given more than once");
        }
        if (!Labels.isValue(values[0])) {
            throw RefusedException.invalid(name, "must be " + Labels.VALUE_RULE);
        }
        if (!Texts.isStorable(values[0])) {
            throw RefusedException.invalid(name, Texts.RULE);
        }
        return values[0];
    }
}
