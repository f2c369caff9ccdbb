package creditledger.store;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonFormat.Shape;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.Nulls;
import creditledger.api.entry.ApiJson.CodeSerializers;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.OperationEvent.CreditsCaptured;
import creditledger.api.region.LotUsage;
import creditledger.api.value.Allocation;
import creditledger.api.value.Balance;
import creditledger.api.value.LimitCount;
import creditledger.api.value.NextExpiry;
import creditledger.api.value.Operation;
import creditledger.api.value.Posting;
import java.util.Arrays;
import java.util.stream.Stream;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.cfg.DateTimeFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.module.blackbird.BlackbirdModule;

/**
 * The compact JSON that is stored. Small records are arrays, so their components may be added to but never reordered,
 * and times are milliseconds since 1970.
 */
public final class StoredJson {
    public static final JsonMapper MAPPER = JsonMapper.builder()
            .propertyNamingStrategy(new ShortNames())
            .disable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
            // Something that a later release wrote must stop this one, not be dropped by it.
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DateTimeFeature.WRITE_DATES_AS_TIMESTAMPS)
            .disable(
                    DateTimeFeature.WRITE_DATE_TIMESTAMPS_AS_NANOSECONDS,
                    DateTimeFeature.READ_DATE_TIMESTAMPS_AS_NANOSECONDS)
            .changeDefaultPropertyInclusion(inclusion -> inclusion.withValueInclusion(JsonInclude.Include.NON_NULL))
            .addModule(new CodeSerializers())
            .addModule(new BlackbirdModule())
            .addMixIn(AccountEvent.class, Named.class)
            .registerSubtypes(recordsUnder(AccountEvent.class).toList())
            .addMixIn(Allocation.class, AsArray.class)
            .addModule(new SimpleModule("arrays")
                    .addSerializer(Operation.class, new OperationWriter())
                    .addSerializer(Balance.class, new BalanceWriter())
                    .addDeserializer(Balance.class, new BalanceReader()))
            .addMixIn(CreditsCaptured.class, WithoutZeroShortfall.class)
            .addMixIn(LimitCount.class, AsArray.class)
            .addMixIn(LotUsage.class, AsArray.class)
            .addMixIn(NextExpiry.class, AsArray.class)
            .addMixIn(Operation.class, AsArray.class)
            .addMixIn(Posting.class, AsArray.class)
            .build();

    private StoredJson() {}

    private static Stream<Class<?>> recordsUnder(Class<?> type) {
        return type.isSealed()
                ? Arrays.stream(type.getPermittedSubclasses()).flatMap(StoredJson::recordsUnder)
                : Stream.of(type);
    }

    /** Nearly every entry has these. */
    private static final class ShortNames extends PropertyNamingStrategies.SnakeCaseStrategy {
        private static final long serialVersionUID = 1;

        @Override
        protected String translate(String name) {
            return switch (name) {
                case "operation" -> "op";
                case "postings" -> "moves";
                default -> super.translate(name);
            };
        }
    }

    private interface WithoutZeroShortfall {
        @JsonInclude(JsonInclude.Include.NON_DEFAULT)
        @JsonSetter(nulls = Nulls.AS_EMPTY)
        long shortfall();
    }

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
    private interface Named {}

    @JsonFormat(shape = Shape.ARRAY)
    private interface AsArray {}

    /** Writes a balance as an array of its totals, without the zeros that it ends in. */
    private static final class BalanceWriter extends ValueSerializer<Balance> {
        @Override
        public void serialize(Balance balance, JsonGenerator json, SerializationContext context) {
            long[] totals = balance.toArray();
            int count = totals.length;
            while (count > 0 && totals[count - 1] == 0) {
                count--;
            }
            json.writeArray(totals, 0, count);
        }
    }

    private static final class BalanceReader extends ValueDeserializer<Balance> {
        @Override
        public Balance deserialize(JsonParser json, DeserializationContext context) {
            long[] totals = new long[Balance.TOTALS];
            for (int i = 0; json.nextToken() != JsonToken.END_ARRAY; i++) {
                if (i == totals.length || !json.hasToken(JsonToken.VALUE_NUMBER_INT)) {
                    return context.reportInputMismatch(
                            Balance.class, "A balance is at most %d whole numbers", totals.length);
                }
                totals[i] = json.getLongValue();
            }
            return Balance.of(totals);
        }
    }

    /** Writes an operation as an array, without its last three components unless it uses them. */
    private static final class OperationWriter extends ValueSerializer<Operation> {
        @Override
        public void serialize(Operation operation, JsonGenerator json, SerializationContext context) {
            json.writeStartArray()
                    .writeString(operation.id())
                    .writeNumber(operation.sequence())
                    .writePOJO(operation.status());
            json.writeNumber(operation.held())
                    .writeNumber(operation.captured())
                    .writeNumber(operation.refunded())
                    .writeNumber(operation.captureSequence());
            json.writePOJO(operation.expiresAt()).writePOJO(operation.outcome()).writePOJO(operation.refundable());
            boolean labelled = !operation.labels().isEmpty();
            if (labelled || operation.outcomeAt() != null || operation.billedNothing()) {
                json.writePOJO(operation.outcomeAt()).writeBoolean(operation.billedNothing());
            }
            if (labelled) {
                json.writePOJO(operation.labels());
            }
            json.writeEndArray();
        }
    }
}
