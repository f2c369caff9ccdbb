package creditledger.server.openapi;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import creditledger.web.Bodies;
import creditledger.web.Responses;
import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.util.Json31;
import io.swagger.v3.oas.models.SpecVersion;
import io.swagger.v3.oas.models.media.Schema;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Notes which record each named schema was made from, and then describes its fields as they go over the wire. */
final class RecordSchemas implements ModelConverter {
    private final Map<String, Class<?>> byName = new ConcurrentHashMap<>();

    /** Corrects the schema with this name, if it was made from a record. {@code sent} is whether callers send it. */
    void describe(String name, Schema<?> schema, boolean sent) {
        Class<?> type = byName.get(name);
        if (type != null) {
            RecordField.describeAll(type, schema, sent);
        }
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

    /** Refuses two records with one name, because springdoc would describe both by whichever it met first. */
    private void note(String name, Class<?> source) {
        Class<?> known = byName.putIfAbsent(name, source);
        if (known != null && known != source) {
            throw new IllegalStateException(
                    known + " and " + source + " are both the schema " + name + ". Name one with @Schema");
        }
    }

    /**
     * One component of a record, as it goes over the wire.
     *
     * @param sent whether callers send the record, as opposed to only receiving it
     */
    private record RecordField(RecordComponent component, boolean sent) {
        /** Gives the schema of a record its fields' real names, and says which are always there and which may be null. */
        static void describeAll(Class<?> type, Schema<?> schema, boolean sent) {
            Map<String, ?> found = requireNonNullElse(schema.getProperties(), Map.of());
            schema.setProperties(null);
            schema.setRequired(null);
            for (RecordComponent component : componentsOf(type).toList()) {
                RecordField field = new RecordField(component, sent);
                if (found.get(found.containsKey(field.name()) ? field.name() : component.getName())
                        instanceof Schema<?> property) {
                    if (field.mayHoldNull() && property.getAdditionalProperties() instanceof Schema<?> values) {
                        orNull(values);
                    }
                    schema.addProperty(field.name(), field.mayBeNull() ? orNull(property) : property);
                    if (field.isAlwaysThere()) {
                        schema.addRequiredItem(field.name());
                    }
                }
            }
        }

        /** The components of an unwrapped record go over the wire in its place. */
        private static Stream<RecordComponent> componentsOf(Class<?> type) {
            return Stream.of(type.getRecordComponents())
                    .flatMap(component -> component.getAccessor().isAnnotationPresent(JsonUnwrapped.class)
                            ? componentsOf(component.getType())
                            : Stream.of(component));
        }

        private String name() {
            JsonProperty renamed = component.getAccessor().getAnnotation(JsonProperty.class);
            return renamed == null || renamed.value().isEmpty()
                    ? Bodies.fieldName(component.getName())
                    : renamed.value();
        }

        private boolean isAlwaysThere() {
            JsonProperty declared = component.getAccessor().getAnnotation(JsonProperty.class);
            boolean required = !isNullable() || (declared != null && declared.required());
            return sent ? required : !isLeftOutWhenUnused() && !Responses.PRIVATE_FIELDS.contains(name());
        }

        /** An amount that is sent may be absent, but never null. */
        private boolean mayBeNull() {
            return isNullable() && (sent ? component.getType() != Long.class : !isLeftOutWhenUnused());
        }

        private boolean mayHoldNull() {
            return component.getAnnotatedType() instanceof AnnotatedParameterizedType generic
                    && Stream.of(generic.getAnnotatedActualTypeArguments())
                            .anyMatch(held -> held.isAnnotationPresent(Nullable.class));
        }

        private boolean isNullable() {
            return component.getAnnotatedType().isAnnotationPresent(Nullable.class);
        }

        private boolean isLeftOutWhenUnused() {
            JsonInclude own = component.getAccessor().getAnnotation(JsonInclude.class);
            JsonInclude rule = own == null ? component.getDeclaringRecord().getAnnotation(JsonInclude.class) : own;
            if (rule == null || rule.value() == JsonInclude.Include.ALWAYS) {
                return false;
            }
            return isNullable()
                    || rule.value() == JsonInclude.Include.NON_DEFAULT
                    || (rule.value() == JsonInclude.Include.NON_EMPTY
                            && (Collection.class.isAssignableFrom(component.getType())
                                    || component.getType() == Map.class));
        }

        private static Schema<?> orNull(Schema<?> property) {
            if (property.get$ref() != null) {
                return new Schema<>(SpecVersion.V31)
                        .addOneOfItem(property)
                        .addOneOfItem(new Schema<>(SpecVersion.V31).types(Set.of("null")));
            }
            if (property.getTypes() != null) {
                property.setTypes(new LinkedHashSet<>(property.getTypes()));
                property.addType("null");
            }
            if (property.getEnum() != null && property.getEnum().stream().allMatch(Objects::nonNull)) {
                property.getEnum().add(null);
            }
            return property;
        }
    }
}
