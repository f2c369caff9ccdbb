package creditledger.query.table;

import creditledger.api.access.Caller;
import creditledger.api.entry.ApiJson;
import creditledger.api.value.Coded;
import creditledger.api.value.LabelFilter;
import creditledger.api.value.Price;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Columns that may be null. */
public final class Rows {
    private Rows() {}

    public static @Nullable Instant time(ResultSet row, String column) throws SQLException {
        OffsetDateTime time = row.getObject(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }

    public static @Nullable Price price(@Nullable Long amount, @Nullable String currency) {
        return amount == null || currency == null ? null : new Price(amount, currency);
    }

    /** Equal filters have the same text, so SQL can compare them. */
    public static @Nullable String json(@Nullable LabelFilter filter) {
        return filter == null ? null : ApiJson.MAPPER.writeValueAsString(filter);
    }

    /** A reader's labels, as the SQL function {@code may_see} takes them. */
    public static String labelsOf(Caller reader) {
        return ApiJson.MAPPER.writeValueAsString(reader.readLabels());
    }

    public static @Nullable Map<String, List<String>> filter(@Nullable String json) {
        return json == null
                ? null
                : ApiJson.MAPPER.readValue(json, LabelFilter.class).values();
    }

    public static @Nullable String code(@Nullable Coded constant) {
        return constant == null ? null : constant.code();
    }
}
