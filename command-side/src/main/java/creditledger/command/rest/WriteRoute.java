package creditledger.command.rest;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.access.Caller;
import creditledger.api.command.AccountCommand;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.WriteBody;
import creditledger.api.command.WriteBody.Route;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Limits;
import creditledger.api.value.Origin;
import creditledger.command.account.TenantAccount;
import creditledger.web.Bodies;
import creditledger.web.IdempotencyKey;
import creditledger.web.Parameters;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.axonframework.commandhandling.CommandHandler;
import org.jspecify.annotations.Nullable;

/**
 * A write under {@code /v1/accounts/{account}/}. Single calls, batches and the OpenAPI document all use these.
 *
 * @param needsKey whether its command takes effect once per idempotency key
 */
record WriteRoute(Route declared, Class<? extends WriteBody> body, boolean needsKey) {
    static final String ACCOUNTS = "/v1/accounts/";
    private static final String ID = "{id}";

    /** The routes that the commands of {@link TenantAccount} declare, by path. */
    static final Map<String, WriteRoute> ALL = Arrays.stream(TenantAccount.class.getDeclaredMethods())
            .filter(method -> method.isAnnotationPresent(CommandHandler.class))
            .flatMap(handler -> declaredBy(handler.getParameterTypes()[0]))
            .collect(Collectors.toUnmodifiableMap(route -> route.declared.path(), route -> route));

    /** A route, and the id in its path, still percent-encoded. The id is empty if the path has none. */
    record Match(WriteRoute route, String id) {}

    private static Stream<WriteRoute> declaredBy(Class<?> command) {
        return Arrays.stream(command.getDeclaredClasses())
                .filter(body -> body.isAnnotationPresent(Route.class))
                .map(body -> new WriteRoute(
                        body.getAnnotation(Route.class),
                        body.asSubclass(WriteBody.class),
                        KeyedCommand.class.isAssignableFrom(command)));
    }

    static @Nullable Match match(String path) {
        String[] parts = path.split("/", -1);
        boolean hasId = parts.length > 1;
        WriteRoute route =
                ALL.get(hasId ? parts[0] + "/" + ID + path.substring(parts[0].length() + 1 + parts[1].length()) : path);
        return route == null ? null : new Match(route, hasId ? parts[1] : "");
    }

    String fullPath() {
        return ACCOUNTS + "{account}/" + declared.path();
    }

    boolean hasId() {
        return declared.path().contains(ID);
    }

    /** Checks a write whose caller is already known to have the scope, in the order of the refusals. */
    AccountCommand toCommand(Caller caller, String account, String encodedId, @Nullable String sentKey, byte[] json) {
        Bodies.requireAtMost(json.length, Limits.BODY_BYTES);
        Parameters.account(account);
        String id = hasId() ? Parameters.reference("id", Parameters.decode("id", encodedId)) : "";
        WriteBody parsed = Bodies.parse(json, body);
        String key = IdempotencyKey.parse(sentKey);
        Origin origin =
                new Origin(key, caller.name(), parsed.reason(), requireNonNullElse(parsed.metadata(), Map.of()));
        AccountCommand command = parsed.toCommand(account, id, origin);
        if (command instanceof KeyedCommand.Labelled labelled) {
            command = labelled.withLabels(caller.labelsWith(labelled.labels(), "labels"));
        }
        if (key == null && needsKey) {
            throw new RefusedException(
                    Refusal.IDEMPOTENCY_KEY_MISSING, "Send a key that is the same for every retry of this request");
        }
        return command;
    }
}
