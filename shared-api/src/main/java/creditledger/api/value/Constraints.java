package creditledger.api.value;

import jakarta.validation.Constraint;
import jakarta.validation.ConstraintValidator;
import jakarta.validation.ConstraintValidatorContext;
import jakarta.validation.Payload;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The checks on a request's fields that Bean Validation lacks. Each accepts null. */
public final class Constraints {
    private Constraints() {}

    /** An account's id. */
    @Constraint(validatedBy = ValidAccount.Check.class)
    @Retention(RetentionPolicy.RUNTIME)
    @Target({ElementType.FIELD, ElementType.TYPE_USE})
    public @interface ValidAccount {
        String message() default Ids.ACCOUNT_RULE;

        Class<?>[] groups() default {};

        Class<? extends Payload>[] payload() default {};

        final class Check implements ConstraintValidator<ValidAccount, String> {
            @Override
            public boolean isValid(@Nullable String id, ConstraintValidatorContext context) {
                return id == null || Ids.isAccount(id);
            }
        }
    }

    /** An id that a caller may give to an operation, a grant, a budget or an approval. */
    @Constraint(validatedBy = ValidId.Check.class)
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.FIELD)
    public @interface ValidId {
        String message() default Ids.RULE;

        Class<?>[] groups() default {};

        Class<? extends Payload>[] payload() default {};

        final class Check implements ConstraintValidator<ValidId, String> {
            @Override
            public boolean isValid(@Nullable String id, ConstraintValidatorContext context) {
                return id == null || Ids.isValid(id);
            }
        }
    }

    /** The name of a time zone. */
    @Constraint(validatedBy = ValidZone.Check.class)
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.FIELD)
    public @interface ValidZone {
        String message() default Times.ZONE_RULE;

        Class<?>[] groups() default {};

        Class<? extends Payload>[] payload() default {};

        final class Check implements ConstraintValidator<ValidZone, String> {
            @Override
            public boolean isValid(@Nullable String given, ConstraintValidatorContext context) {
                return given == null || Times.zone(given).isPresent();
            }
        }
    }

    /** Free text of at most so many characters (code points). The default is the limit of a reason. */
    @Constraint(validatedBy = ValidText.Check.class)
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.FIELD)
    public @interface ValidText {
        int max() default 1_000;

        String message() default "must be at most {max} characters";

        Class<?>[] groups() default {};

        Class<? extends Payload>[] payload() default {};

        final class Check implements ConstraintValidator<ValidText, String> {
            private int max;

            @Override
            public void initialize(ValidText declared) {
                max = declared.max();
            }

            @Override
            public boolean isValid(@Nullable String text, ConstraintValidatorContext context) {
                return text == null || fits(text, max);
            }
        }
    }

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
            public boolean isValid(
                    @Nullable Map<String, @Nullable String> metadata, ConstraintValidatorContext context) {
                return metadata == null
                        || (metadata.size() <= 50
                                && metadata.entrySet().stream()
                                        .allMatch(pair -> !pair.getKey().isEmpty()
                                                && fits(pair.getKey(), 40)
                                                && fits(pair.getValue(), 500)));
            }
        }
    }

    private static boolean fits(@Nullable String text, int characters) {
        return text != null && text.codePointCount(0, text.length()) <= characters;
    }
}
