package creditledger.api.value;

import jakarta.validation.Constraint;
import jakarta.validation.ConstraintValidator;
import jakarta.validation.ConstraintValidatorContext;
import jakarta.validation.Payload;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The checks on the fields of a request that hold labels. Each accepts null. */
public final class LabelConstraints {
    private LabelConstraints() {}

    /** The labels of an operation or a credential. */
    @Constraint(validatedBy = ValidLabels.Check.class)
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.FIELD)
    public @interface ValidLabels {
        String message() default
                "must be at most " + Labels.MOST + " pairs, with keys of " + Labels.KEY_RULE + " and values of "
                        + Labels.VALUE_RULE;

        Class<?>[] groups() default {};

        Class<? extends Payload>[] payload() default {};

        final class Check implements ConstraintValidator<ValidLabels, Map<String, @Nullable String>> {
            @Override
            public boolean isValid(@Nullable Map<String, @Nullable String> given, ConstraintValidatorContext context) {
                return given == null
                        || (given.size() <= Labels.MOST
                                && given.entrySet().stream()
                                        .allMatch(pair ->
                                                Labels.isKey(pair.getKey()) && Labels.isValue(pair.getValue())));
            }
        }
    }

    /** What a {@link LabelFilter} is made from. */
    @Constraint(validatedBy = ValidLabelFilter.Check.class)
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.FIELD)
    public @interface ValidLabelFilter {
        String message() default
                "must have at most " + Labels.MOST + " keys of " + Labels.KEY_RULE + ", each with a list of 1 to "
                        + LabelFilter.MOST_VALUES + " values of " + Labels.VALUE_RULE;

        Class<?>[] groups() default {};

        Class<? extends Payload>[] payload() default {};

        final class Check
                implements ConstraintValidator<ValidLabelFilter, Map<String, @Nullable List<@Nullable String>>> {
            @Override
            public boolean isValid(
                    @Nullable Map<String, @Nullable List<@Nullable String>> given, ConstraintValidatorContext context) {
                return given == null
                        || (given.size() <= Labels.MOST
                                && given.entrySet().stream()
                                        .allMatch(pair -> Labels.isKey(pair.getKey()) && areValues(pair.getValue())));
            }
        }
    }

    private static boolean areValues(@Nullable List<@Nullable String> values) {
        return values != null
                && !values.isEmpty()
                && values.size() <= LabelFilter.MOST_VALUES
                && values.stream().allMatch(Labels::isValue);
    }
}
