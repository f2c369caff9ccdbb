package creditledger.api.entry;

import static java.nio.charset.StandardCharsets.UTF_8;

import creditledger.api.value.Coded;
import creditledger.api.value.Times;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.io.SerializedString;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.ser.ValueSerializerModifier;
import tools.jackson.module.blackbird.BlackbirdModule;

/** JSON as the API writes it. Hashes cover this form, so no setting of an application may change it. */
public final class ApiJson {
    public static final JsonMapper MAPPER = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .disable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
            // These two make strings come out as JavaScript's JSON.stringify writes them.
            .disable(JsonWriteFeature.WRITE_HEX_UPPER_CASE)
            .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .addModule(new SimpleModule()
                    .addSerializer(Instant.class, new TimeSerializer())
                    .addSerializer(SealedEntry.class, new SealedSerializer()))
            .addModule(new CodeSerializers())
            .addModule(new BlackbirdModule())
            .build();

    private ApiJson() {}

    private static final class TimeSerializer extends ValueSerializer<Instant> {
        @Override
        public void serialize(Instant time, JsonGenerator json, SerializationContext context) {
            json.writeString(Times.format(time));
        }
    }

    private static final class SealedSerializer extends ValueSerializer<SealedEntry> {
        @Override
        public void serialize(SealedEntry sealed, JsonGenerator json, SerializationContext context) {
            json.writeRawValue(new String(sealed.json(), UTF_8));
        }
    }

    /** Writes each {@link Coded} constant from bytes prepared once. Every entry has several. */
    public static final class CodeSerializers extends SimpleModule {
        private static final long serialVersionUID = 1;

        public CodeSerializers() {
            setSerializerModifier(new ValueSerializerModifier() {
                @Override
                public ValueSerializer<?> modifySerializer(
                        SerializationConfig config, BeanDescription.Supplier bean, ValueSerializer<?> usual) {
                    return Coded.class.isAssignableFrom(bean.getBeanClass()) ? new Prepared() : usual;
                }
            });
        }

        private static final class Prepared extends ValueSerializer<Coded> {
            private final Map<Coded, SerializedString> codes = new ConcurrentHashMap<>();

            @Override
            public void serialize(Coded constant, JsonGenerator json, SerializationContext context) {
                json.writeString(codes.computeIfAbsent(constant, key -> new SerializedString(key.code())));
            }
        }
    }
}
