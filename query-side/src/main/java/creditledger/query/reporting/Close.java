package creditledger.query.reporting;

import com.fasterxml.jackson.annotation.JsonInclude;
import creditledger.api.value.Category;
import creditledger.api.value.Coded;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A period's close.
 *
 * @param complete whether the figures are final, which they are unless a provisional close was asked for
 */
record Close(Instant from, Instant to, boolean complete, List<CloseLine> lines) {
    /**
     * How what is owed to customers moved in a period. Closing is opening + granted - consumed + refunded - expired -
     * revoked + reissued.
     *
     * @param account absent in a total
     * @param unit {@code credits}, or the currency whose minor units the figures are in
     */
    record CloseLine(
            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String account,

            Category category,
            String unit,
            BigInteger opening,
            BigInteger granted,
            BigInteger consumed,
            BigInteger refunded,
            BigInteger expired,
            BigInteger revoked,
            BigInteger reissued,
            BigInteger closing) {

        static CloseLine read(ResultSet row) throws SQLException {
            return new CloseLine(
                    row.getString("account"),
                    Coded.of(Category.class, row.getString("category")),
                    row.getString("unit"),
                    row.getBigDecimal("opening").toBigIntegerExact(),
                    row.getBigDecimal("granted").toBigIntegerExact(),
                    row.getBigDecimal("consumed").toBigIntegerExact(),
                    row.getBigDecimal("refunded").toBigIntegerExact(),
                    row.getBigDecimal("expired").toBigIntegerExact(),
                    row.getBigDecimal("revoked").toBigIntegerExact(),
                    row.getBigDecimal("reissued").toBigIntegerExact(),
                    row.getBigDecimal("closing").toBigIntegerExact());
        }
    }
}
