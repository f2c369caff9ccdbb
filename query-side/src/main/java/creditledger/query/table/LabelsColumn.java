package creditledger.query.table;

import creditledger.api.entry.ApiJson;
import creditledger.api.value.Labels;
import jakarta.persistence.AttributeConverter;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.type.TypeReference;

/** Labels as a JSON object, or null if there are none. */
public final class LabelsColumn implements AttributeConverter<Map<String, String>, @Nullable String> {
    private static final TypeReference<Map<String, String>> LABELS = new TypeReference<>() {};

    public static String json(Map<String, String> labels) {
        return ApiJson.MAPPER.writeValueAsString(labels);
    }

    @Override
    public @Nullable String convertToDatabaseColumn(Map<String, String> labels) {
        return labels.isEmpty() ? null : json(labels);
    }

    @Override
    public Map<String, String> convertToEntityAttribute(@Nullable String json) {
        return json == null ? Map.of() : Labels.sorted(ApiJson.MAPPER.readValue(json, LABELS));
    }
}
