package creditledger.server.openapi;

import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.util.Json31;
import io.swagger.v3.oas.models.media.Schema;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Notes which record each named schema was made from, whoever asked for it. */
final class RecordTypes implements ModelConverter {
    private final Map<String, Class<?>> byName = new ConcurrentHashMap<>();

    Optional<Class<?>> named(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    @Override
    public @Nullable Schema<?> resolve(
            AnnotatedType type, ModelConverterContext context, Iterator<ModelConverter> chain) {
        Schema<?> schema = chain.hasNext() ? chain.next().resolve(type, context, chain) : null;
        Class<?> source = Json31.mapper().constructType(type.getType()).getRawClass();
        if (schema != null && source.isRecord()) {
            String name = schema.get$ref() == null ? schema.getName() : Schemas.nameOf(schema.get$ref());
            if (name != null && context.getDefinedModels().containsKey(name)) {
                note(name, source);
            }
        }
        return schema;
    }

    /** Left alone, springdoc would describe both records by whichever it met first. */
    private void note(String name, Class<?> source) {
        Class<?> known = byName.putIfAbsent(name, source);
        if (known != null && known != source) {
            throw new IllegalStateException(
                    known + " and " + source + " are both the schema " + name + ". Name one with @Schema");
        }
    }
}
