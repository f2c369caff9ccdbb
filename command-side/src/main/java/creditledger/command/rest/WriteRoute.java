package creditledger.command.rest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.command.AccountCommand;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Coded;
import creditledger.api.value.Ids;
import creditledger.api.value.Limits;
import creditledger.api.value.Origin;
import creditledger.web.Bodies;
import creditledger.web.Parameters;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriUtils;

/** Every write under {@code /v1/accounts/{account}/}. Single calls, batches and the OpenAPI document all use this table. */
enum WriteRoute implements Coded {
    GRANT("grants", Scope.GRANT, 201, GrantBody.class, "Grant credits"),
    AUTHORIZE("reservations", Scope.AUTHORIZE, 201, AuthorizeBody.class, "Put credits on hold"),
    CAPTURE("reservations/{id}/capture", Scope.SETTLE, 200, CaptureBody.class, "Spend held credits"),
    RELEASE("reservations/{id}/release", Scope.SETTLE, 200, ReleaseBody.class, "Give a hold back"),
    EXTEND("reservations/{id}/extend", Scope.SETTLE, 200, ExtendBody.class, "Add credits or time to a hold"),
    CHARGE("charges", Scope.SETTLE, 201, ChargeBody.class, "Authorize and capture in one step"),
    REFUND("refunds", Scope.REFUND, 201, RefundBody.class, "Give captured credits back"),
    REVOKE("grants/{id}/revoke", Scope.GRANT, 200, RevokeBody.class, "End or correct a grant"),
    OPEN_BUDGET("budgets", Scope.GRANT, 201, BudgetBody.class, "Set credits aside for a region"),
    TOP_UP_BUDGET("budgets/{id}/top-up", Scope.GRANT, 200, TopUpBody.class, "Add credits to a budget"),
    CLOSE_BUDGET("budgets/{id}/close", Scope.GRANT, 200, CloseBudgetBody.class, "Ask a region to return a budget"),
    FORCE_BUDGET(
            "budgets/{id}/force-close",
            Scope.ADMIN,
            200,
            ForceCloseBody.class,
            "Take a budget back from a lost region"),
    EXPIRE("expire", Scope.ADMIN, 200, ExpireBody.class, "Record the expiries that are due now");

    static final String ACCOUNTS = "/v1/accounts/";
    static final String ID = "{id}";

    private static final Map<String, WriteRoute> BY_PATH =
            Arrays.stream(values()).collect(Collectors.toMap(route -> route.path, route -> route));

    final String path;
    final Scope scope;
    final int status;
    final Class<? extends WriteBody> body;
    final String summary;

    WriteRoute(String path, Scope scope, int status, Class<? extends WriteBody> body, String summary) {
        this.path = path;
        this.scope = scope;
        this.status = status;
        this.body = body;
        this.summary = summary;
    }

    /** A route and the id in its path, which is empty if it has none. */
    record Target(WriteRoute route, String id) {}

    /** The target of a batch item's {@code path}. */
    static Target at(String path) {
        Target target = find(path);
        if (target == null) {
            throw RefusedException.invalid("path", "must be one of " + new TreeSet<>(BY_PATH.keySet()));
        }
        try {
            return new Target(target.route(), UriUtils.decode(target.id(), UTF_8));
        } catch (IllegalArgumentException e) {
            throw RefusedException.invalid("id", Ids.RULE);
        }
    }

    /** The target with its id as the path spells it, or null. */
    static @Nullable Target find(String path) {
        String[] parts = path.split("/", -1);
        boolean named = parts.length == 3;
        WriteRoute route = BY_PATH.get(named ? parts[0] + "/" + ID + "/" + parts[2] : path);
        return route == null ? null : new Target(route, named ? parts[1] : "");
    }

    String fullPath() {
        return ACCOUNTS + "{account}/" + path;
    }

    boolean needsKey() {
        return this != EXPIRE;
    }

    /** Checks a write whose caller is already known to have {@link #scope}, in the order of the refusals. */
    AccountCommand toCommand(Caller caller, String account, String id, @Nullable String sentKey, byte[] json) {
        Bodies.requireAtMost(json.length, Limits.BODY_BYTES);
        Parameters.account(account);
        if (path.contains(ID)) {
            Parameters.reference("id", id);
        }
        WriteBody parsed = Bodies.parse(json, body);
        String key = IdempotencyKey.parse(sentKey);
        Origin origin =
                new Origin(key, caller.name(), parsed.reason(), requireNonNullElse(parsed.metadata(), Map.of()));
        AccountCommand command = parsed.toCommand(account, id, origin);
        if (key == null && needsKey()) {
            throw new RefusedException(
                    Refusal.IDEMPOTENCY_KEY_MISSING, "Send a key that is the same for every retry of this request");
        }
        return command;
    }
}
