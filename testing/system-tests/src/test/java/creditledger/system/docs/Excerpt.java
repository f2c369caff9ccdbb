package creditledger.system.docs;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Compares the output that a page shows with what was printed. Shown JSON may leave out an object's fields, but not an
 * array's items. Any time stands for any other, and "…" for any text within a line.
 */
final class Excerpt {
    private static final Pattern TIME = Pattern.compile("\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z");

    private Excerpt() {}

    static boolean matches(String shown, String printed) {
        if (!shown.startsWith("{")) {
            return matchesText(shown.strip(), printed.replace("\r", "").strip());
        }
        try {
            return matchesAll(values(shown), values(printed));
        } catch (JacksonException notJson) {
            return false;
        }
    }

    private static boolean matchesAll(List<JsonNode> shown, List<JsonNode> printed) {
        return shown.size() == printed.size()
                && IntStream.range(0, shown.size()).allMatch(i -> matchesValue(shown.get(i), printed.get(i)));
    }

    private static boolean matchesValue(JsonNode shown, JsonNode printed) {
        if (shown.getNodeType() != printed.getNodeType()) {
            return false;
        }
        return switch (shown.getNodeType()) {
            case OBJECT ->
                shown.propertyStream().allMatch(field -> matchesValue(field.getValue(), printed.path(field.getKey())));
            case ARRAY ->
                matchesAll(shown.valueStream().toList(), printed.valueStream().toList());
            case STRING -> matchesText(shown.stringValue(), printed.stringValue());
            default -> shown.equals(printed);
        };
    }

    private static boolean matchesText(String shown, String printed) {
        return timeless(printed).matches(Pattern.quote(timeless(shown)).replace("…", "\\E.*\\Q"));
    }

    private static String timeless(String text) {
        return TIME.matcher(text).replaceAll("<time>");
    }

    private static List<JsonNode> values(String text) {
        return JsonMapper.shared()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(text)
                .readAll();
    }
}
