package creditledger.server.openapi;

import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.core.converter.ResolvedSchema;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import java.util.Set;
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

    /** Collects the names of the components that a schema uses, at any depth. */
    static void collectNames(@Nullable Schema<?> schema, Components components, Set<String> names) {
        if (schema == null) {
            return;
        }
        if (schema.get$ref() != null && names.add(nameOf(schema.get$ref()))) {
            collectNames(components.getSchemas().get(nameOf(schema.get$ref())), components, names);
        }
        collectNames(schema.getItems(), components, names);
        if (schema.getProperties() != null) {
            schema.getProperties().values().forEach(property -> collectNames(property, components, names));
        }
        if (schema.getOneOf() != null) {
            schema.getOneOf().forEach(choice -> collectNames(choice, components, names));
        }
    }
}
