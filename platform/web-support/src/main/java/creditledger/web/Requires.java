package creditledger.web;

import creditledger.api.access.Scope;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The scope that an endpoint needs, on the {@code {account}} in its path or else on all accounts. An endpoint with
 * neither this nor {@link ChecksAccess} needs {@link Scope#ADMIN}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface Requires {
    Scope value();
}
