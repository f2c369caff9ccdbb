package creditledger.server.openapi;

import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.core.converter.ResolvedSchema;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts Java types into the document, and follows the references between them. */
final class Schemas {
    private Schemas() {}

    /** Adds the type and all that it uses to the components, and refers to it. */
    static Content contentOf(Class<?> type, String mediaType, Components components) {
        ResolvedSchema resolved =
                ModelConverters.getInstance(true).resolveAsResolvedSchema(new AnnotatedType(type).resolveAsRef(true));
        resolved.referencedSchemas.forEach(components::addSchemas);
        return new Content().addMediaType(mediaType, new MediaType().schema(resolved.schema));
    }

    static String nameOf(String reference) {
        return reference.substring(Components.COMPONENTS_SCHEMAS_REF.length());
    }

    /** The names of the components that some bodies use, at any depth. */
    static Set<String> namesIn(Stream<@Nullable Content> bodies, Components components) {
        Set<String> names = new HashSet<>();
        bodies.filter(Objects::nonNull)
                .flatMap(body -> body.values().stream())
                .forEach(content -> collectNames(content.getSchema(), components, names));
        return names;
    }

    /** Turns each {@code enum} of a schema's fields into {@code x-extensible-enum}, which names values and forbids none. */
    static void openEnums(Schema<?> schema) {
        if (schema.getEnum() != null) {
            List<?> known = schema.getEnum().stream().filter(Objects::nonNull).toList();
            schema.addExtension("x-extensible-enum", known);
            schema.setEnum(null);
        }
        partsOf(schema).forEach(Schemas::openEnums);
    }

    private static void collectNames(@Nullable Schema<?> schema, Components components, Set<String> names) {
        if (schema == null) {
            return;
        }
        if (schema.get$ref() != null && names.add(nameOf(schema.get$ref()))) {
            collectNames(components.getSchemas().get(nameOf(schema.get$ref())), components, names);
        }
        partsOf(schema).forEach(part -> collectNames(part, components, names));
    }

    private static List<Schema<?>> partsOf(Schema<?> schema) {
        List<Schema<?>> parts = new ArrayList<>();
        if (schema.getItems() != null) {
            parts.add(schema.getItems());
        }
        if (schema.getAdditionalProperties() instanceof Schema<?> values) {
            parts.add(values);
        }
        if (schema.getProperties() != null) {
            schema.getProperties().values().forEach(parts::add);
        }
        if (schema.getOneOf() != null) {
            schema.getOneOf().forEach(parts::add);
        }
        return parts;
    }
}
