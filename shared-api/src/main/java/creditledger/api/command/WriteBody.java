package creditledger.api.command;

import creditledger.api.access.Scope;
import creditledger.api.value.Origin;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The JSON body of a write. It is a record inside its command, and its {@link Route} is all that the API needs. */
public interface WriteBody {
    @Nullable
    String reason();

    @Nullable
    Map<String, String> metadata();

    /** {@code id} is the reservation, grant or other thing that the path names, or empty. */
    AccountCommand toCommand(String account, String id, Origin origin);

    /** Where a body is sent, alone or in a batch, and who may send it. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface Route {
        /** The operation's id in the OpenAPI document. */
        String name();

        /** Under {@code /v1/accounts/{account}/}: up to three segments, of which the second is {@code {id}}. */
        String path();

        Scope scope();

        int status() default 200;

        String summary();
    }
}
