package creditledger.api.entry;

import creditledger.api.value.Coded;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.io.SerializedString;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.ser.ValueSerializerModifier;

/** Writes each {@link Coded} constant from bytes prepared once. Every entry has several. */
public final class CodeSerializers extends SimpleModule {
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
