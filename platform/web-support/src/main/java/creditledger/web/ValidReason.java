package creditledger.web;

import jakarta.validation.Constraint;
import jakarta.validation.ConstraintValidator;
import jakarta.validation.ConstraintValidatorContext;
import jakarta.validation.Payload;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.jspecify.annotations.Nullable;

/** A reason of at most 1,000 characters (code points), or null. */
@Documented
@Constraint(validatedBy = ValidReason.Check.class)
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface ValidReason {
    String message() default "must be at most " + Check.CHARACTERS + " characters";

    Class<?>[] groups() default {};

    Class<? extends Payload>[] payload() default {};

    final class Check implements ConstraintValidator<ValidReason, String> {
        private static final int CHARACTERS = 1_000;

        @Override
        public boolean isValid(@Nullable String reason, ConstraintValidatorContext context) {
            return reason == null || reason.codePointCount(0, reason.length()) <= CHARACTERS;
        }
    }
}
