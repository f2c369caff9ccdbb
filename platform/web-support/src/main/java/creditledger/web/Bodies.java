package creditledger.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import creditledger.api.refusal.FieldError;
import creditledger.api.refusal.Problem;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.ConstraintViolation;
import jakarta.validation.ElementKind;
import jakarta.validation.Path;
import jakarta.validation.TraversableResolver;
import jakarta.validation.Validation;
import jakarta.validation.Validator;
import java.io.IOException;
import java.lang.annotation.ElementType;
import java.util.Comparator;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.hibernate.validator.messageinterpolation.ParameterMessageInterpolator;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.json.JsonMapper;

/** Reads a JSON body into a record and checks its constraints. Every refusal names the field. */
public final class Bodies {
    private static final byte[] EMPTY_OBJECT = "{}".getBytes(UTF_8);
    private static final Pattern CAPITAL = Pattern.compile("[A-Z]");
    private static final JsonMapper STRICT = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES, DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS, MapperFeature.USE_GETTERS_AS_SETTERS)
            .addModule(new StrictValues())
            .build();
    private static final Validator VALIDATOR = Validation.byDefaultProvider()
            .configure()
            .messageInterpolator(new ParameterMessageInterpolator(Set.of(Locale.ENGLISH), Locale.ENGLISH, false))
            .traversableResolver(new EveryField())
            .buildValidatorFactory()
            .getValidator();

    /** Lets validation reach every field. The default resolver asks Hibernate, for each field of each body, whether it is a lazy association. */
    private static final class EveryField implements TraversableResolver {
        @Override
        public boolean isReachable(Object body, Path.Node field, Class<?> root, Path path, ElementType kind) {
            return true;
        }

        @Override
        public boolean isCascadable(Object body, Path.Node field, Class<?> root, Path path, ElementType kind) {
            return true;
        }
    }

    private Bodies() {}

    /** The body's bytes, whatever type it is labelled with, read within the {@link BodyBudget}. */
    public static byte[] read(HttpServletRequest request, int limit) throws IOException {
        return BodyBudget.read(request, limit);
    }

    public static void requireAtMost(long bytes, int limit) {
        if (bytes > limit) {
            throw new RefusedException(Refusal.TOO_LARGE, "The body may be at most " + limit + " bytes");
        }
    }

    public static <T> T parse(byte[] json, Class<T> type) {
        T body;
        try {
            body = STRICT.readValue(json.length == 0 ? EMPTY_OBJECT : json, type);
        } catch (JacksonException e) {
            throw refusalFor(e);
        }
        if (body == null) {
            throw RefusedException.invalid("body", Expected.of(type));
        }
        return checked(body);
    }

    /** Checks the constraints of a record that came from somewhere other than JSON. */
    public static <T> T checked(T body) {
        Set<ConstraintViolation<T>> violations = VALIDATOR.validate(body);
        if (!violations.isEmpty()) {
            throw new RefusedException(Problem.invalid(violations.stream()
                    .map(violation -> new FieldError(fieldOf(violation), violation.getMessage()))
                    .distinct()
                    .sorted(Comparator.comparing(FieldError::field).thenComparing(FieldError::message))
                    .toList()));
        }
        return body;
    }

    public static RefusedException refusalFor(JacksonException e) {
        String field = fieldOf(e);
        if (e instanceof StrictValues.Broken) {
            return RefusedException.invalid(field, e.getOriginalMessage());
        }
        if (e instanceof UnrecognizedPropertyException) {
            return RefusedException.invalid(field, "is not a known field");
        }
        if (e instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null) {
            return RefusedException.invalid(field, Expected.of(mismatch.getTargetType()));
        }
        if (e instanceof InputCoercionException) {
            return RefusedException.invalid(field, Expected.of(Integer.class));
        }
        // Jackson has no exception of its own for a repeated field.
        boolean repeated = e.getOriginalMessage().startsWith("Duplicate");
        return repeated && e.processor() instanceof JsonParser json
                ? RefusedException.invalid(fieldOf(json.streamReadContext()), "is given more than once")
                : RefusedException.invalid(field, "is not valid JSON: " + e.getOriginalMessage());
    }

    /** What JSON calls a record's component. */
    public static String fieldName(String component) {
        return CAPITAL.matcher(component).replaceAll("_$0").toLowerCase(Locale.ROOT);
    }

    private static String fieldOf(TokenStreamContext place) {
        return place.pathAsPointer().toString().replaceFirst("^/", "").replace('/', '.');
    }

    private static String fieldOf(JacksonException e) {
        StringJoiner field = new StringJoiner(".").setEmptyValue("body");
        e.getPath()
                .forEach(
                        step -> field.add(requireNonNullElse(step.getPropertyName(), String.valueOf(step.getIndex()))));
        return field.toString();
    }

    private static String fieldOf(ConstraintViolation<?> violation) {
        StringJoiner field = new StringJoiner(".").setEmptyValue("body");
        violation.getPropertyPath().forEach(step -> {
            if (step.getKind() == ElementKind.PROPERTY) {
                field.add(fieldName(step.getName()));
            }
        });
        return field.toString();
    }
}
