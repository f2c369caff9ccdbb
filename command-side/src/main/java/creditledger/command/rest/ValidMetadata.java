package creditledger.command.rest;

import jakarta.validation.Constraint;
import jakarta.validation.ConstraintValidator;
import jakarta.validation.ConstraintValidatorContext;
import jakarta.validation.Payload;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Metadata within its limits, or null. */
@Documented
@Constraint(validatedBy = ValidMetadata.Check.class)
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface ValidMetadata {
    String message() default
            "must be at most 50 pairs of strings, with keys of 1 to 40 characters and values of at most 500";

    Class<?>[] groups() default {};

    Class<? extends Payload>[] payload() default {};

    final class Check implements ConstraintValidator<ValidMetadata, Map<String, @Nullable String>> {
        @Override
        public boolean isValid(@Nullable Map<String, @Nullable String> metadata, ConstraintValidatorContext context) {
            return metadata == null
                    || (metadata.size() <= 50
                            && metadata.entrySet().stream()
                                    .allMatch(pair -> !pair.getKey().isEmpty()
                                            && fits(pair.getKey(), 40)
                                            && fits(pair.getValue(), 500)));
        }

        private static boolean fits(@Nullable String text, int characters) {
            return text != null && text.codePointCount(0, text.length()) <= characters;
        }
    }
}
