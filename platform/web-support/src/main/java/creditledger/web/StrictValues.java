package creditledger.web;

import creditledger.api.value.Coded;
import creditledger.api.value.Limits;
import creditledger.api.value.Times;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.KeyDeserializer;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.ValueDeserializerModifier;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.module.SimpleModule;

/** Reads a request's values without coercing them. A {@code Long} is an amount, which may be absent but never null. */
final class StrictValues extends SimpleModule {
    private static final long serialVersionUID = 1;

    StrictValues() {
        addDeserializer(Long.class, new Amount());
        addDeserializer(String.class, new FromText<>(String.class, Optional::of));
        addDeserializer(Instant.class, new FromText<>(Instant.class, Times::parse));
        addKeyDeserializer(String.class, new KeyDeserializer() {
            @Override
            public Object deserializeKey(String key, DeserializationContext context) {
                return storable(key, context.getParser());
            }
        });
        setDeserializerModifier(new Codes());
    }

    private static String storable(String text, JsonParser json) {
        if (!Texts.isStorable(text)) {
            throw new Broken(json, Texts.RULE);
        }
        return text;
    }

    /** A value that breaks a rule, which its message states. */
    static final class Broken extends MismatchedInputException {
        private static final long serialVersionUID = 1;

        Broken(JsonParser json, String rule) {
            super(json, rule);
        }
    }

    private static final class Amount extends ValueDeserializer<Long> {
        @Override
        public Long deserialize(JsonParser json, DeserializationContext context) {
            if (!json.hasToken(JsonToken.VALUE_NUMBER_INT)
                    || json.getNumberType() == JsonParser.NumberType.BIG_INTEGER) {
                throw new Broken(json, "must be a JSON integer no greater than " + Limits.MAX_AMOUNT);
            }
            return json.getLongValue();
        }

        /** JavaScript sends NaN as null, and "capture NaN" must not mean "capture everything". */
        @Override
        public Long getNullValue(DeserializationContext context) {
            throw new Broken(context.getParser(), "must be a JSON integer, not null");
        }

        @Override
        public @Nullable Long getAbsentValue(DeserializationContext context) {
            return null;
        }
    }

    private static final class FromText<T> extends ValueDeserializer<T> {
        private final Class<?> type;
        private final Function<String, Optional<T>> parse;

        FromText(Class<?> type, Function<String, Optional<T>> parse) {
            this.type = type;
            this.parse = parse;
        }

        @Override
        public T deserialize(JsonParser json, DeserializationContext context) {
            Optional<T> value = json.hasToken(JsonToken.VALUE_STRING)
                    ? parse.apply(storable(json.getString(), json))
                    : Optional.empty();
            return value.orElseThrow(() -> new Broken(json, Expected.of(type)));
        }
    }

    private static final class Codes extends ValueDeserializerModifier {
        private static final long serialVersionUID = 1;

        @Override
        public ValueDeserializer<?> modifyEnumDeserializer(
                DeserializationConfig config,
                JavaType type,
                BeanDescription.Supplier bean,
                ValueDeserializer<?> lenient) {
            Map<String, Object> constants = new HashMap<>();
            for (Object constant : type.getRawClass().getEnumConstants()) {
                constants.put(((Coded) constant).code(), constant);
            }
            return new FromText<>(type.getRawClass(), code -> Optional.ofNullable(constants.get(code)));
        }
    }
}
