package creditledger.server.openapi;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNullElse;

import creditledger.api.refusal.Refusal;
import creditledger.web.IdempotencyKey;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.parameters.Parameter;
import io.swagger.v3.oas.models.responses.ApiResponse;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Lists an operation's refusals in the document: a response for each status, with its codes as {@code x-codes}. */
final class OperationRefusals {
    /** Those that do not follow from an operation's shape, by a regular expression for the ids of operations. */
    private static final List<Map.Entry<String, Set<Refusal>>> BY_OPERATION = List.of(
            entry(
                    ".*",
                    Set.of(
                            Refusal.UNAUTHENTICATED,
                            Refusal.FORBIDDEN,
                            Refusal.INVALID_REQUEST,
                            Refusal.UNAVAILABLE,
                            Refusal.INTERNAL_ERROR)),
            entry("grant|authorize|charge|start_allowance|open_budget", Set.of(Refusal.OPERATION_EXISTS)),
            entry("grant|start_allowance|extend_grant", Set.of(Refusal.ALREADY_EXPIRED)),
            entry("revoke|chargeback|extend_grant|getGrant", Set.of(Refusal.GRANT_NOT_FOUND)),
            entry("revoke|extend_grant", Set.of(Refusal.GRANT_ENDED)),
            entry("chargeback", Set.of(Refusal.CHARGEBACK_EXCEEDS_GRANT)),
            entry(
                    "authorize|charge|extend|open_budget|top_up_budget",
                    Set.of(Refusal.ACCOUNT_FROZEN, Refusal.INSUFFICIENT_CREDITS)),
            entry("authorize|charge|extend", Set.of(Refusal.LIMIT_REACHED)),
            entry("extend|capture|release|refund|getOperation", Set.of(Refusal.OPERATION_NOT_FOUND)),
            entry(
                    "extend|capture|release",
                    Set.of(
                            Refusal.RESERVATION_SUPERSEDED,
                            Refusal.RESERVATION_CAPTURED,
                            Refusal.RESERVATION_RELEASED,
                            Refusal.RESERVATION_EXPIRED)),
            entry("capture", Set.of(Refusal.CAPTURE_EXCEEDS_RESERVATION)),
            entry("refund", Set.of(Refusal.APPROVAL_ALREADY_USED, Refusal.REFUND_EXCEEDS_CAPTURE)),
            entry("(change|end)_allowance|getAllowance", Set.of(Refusal.ALLOWANCE_NOT_FOUND)),
            entry("(change|end)_allowance", Set.of(Refusal.ALLOWANCE_ENDED)),
            entry("remove_limit", Set.of(Refusal.LIMIT_NOT_FOUND)),
            entry("set_limit|open_budget", Set.of(Refusal.LIMITS_AND_BUDGETS)),
            entry("(top_up|close|force)_budget|getBudget", Set.of(Refusal.BUDGET_NOT_FOUND)),
            entry("(top_up|close|force)_budget", Set.of(Refusal.BUDGET_CLOSED)),
            entry(
                    "grant|revoke|chargeback|authorize|charge|extend|capture|release|refund|start_allowance|set_limit|(open|top_up)_budget",
                    Set.of(Refusal.LIMIT_EXCEEDED)),
            entry("expire|reportUsage|importGrants", Set.of(Refusal.ACCOUNT_BUSY, Refusal.WRONG_CELL)),
            entry("getBalance|listEvents", Set.of(Refusal.TOO_MANY_REQUESTS)),
            entry("listEvents", Set.of(Refusal.CURSOR_DIVERGED)),
            entry(
                    "deleteKey|(get|delete|resume)Webhook|rotateWebhookSecret|redeliver|listFailedDeliveries|getDeliveryProgress"
                            + "|get(Reconciliation|Rebuild)|(repair|dismiss)Finding|dismissParkedEvent|.*HomeRule",
                    Set.of(Refusal.NOT_FOUND)));

    private OperationRefusals() {}

    static void addTo(Operation operation, String path, Content problem) {
        refusalsOf(operation, path).stream()
                .collect(Collectors.groupingBy(Refusal::status, TreeMap::new, Collectors.toList()))
                .forEach((status, refusals) -> operation
                        .getResponses()
                        .computeIfAbsent(status.toString(), undeclared -> response(refusals, problem))
                        .addExtension(
                                "x-codes", refusals.stream().map(Refusal::code).toList()));
        operation
                .getResponses()
                .putIfAbsent(
                        "default",
                        new ApiResponse()
                                .description("A refusal that a later release adds, named by its `code`")
                                .content(problem));
    }

    private static Set<Refusal> refusalsOf(Operation operation, String path) {
        Set<Refusal> refusals = EnumSet.noneOf(Refusal.class);
        BY_OPERATION.stream()
                .filter(rule -> operation.getOperationId().matches(rule.getKey()))
                .forEach(rule -> refusals.addAll(rule.getValue()));
        if (path.contains("{account}")) {
            refusals.add(Refusal.WRONG_CELL);
        }
        if (operation.getRequestBody() != null) {
            refusals.add(Refusal.TOO_LARGE);
        }
        for (Parameter parameter : requireNonNullElse(operation.getParameters(), List.<Parameter>of())) {
            if (parameter.getName().equals(IdempotencyKey.HEADER)) {
                refusals.add(Refusal.IDEMPOTENCY_KEY_REUSED);
                // Only a command for an account requires a key.
                if (Boolean.TRUE.equals(parameter.getRequired())) {
                    refusals.addAll(Set.of(Refusal.IDEMPOTENCY_KEY_MISSING, Refusal.ACCOUNT_BUSY));
                }
            }
        }
        return refusals;
    }

    private static ApiResponse response(List<Refusal> refusals, Content problem) {
        return new ApiResponse()
                .description(refusals.stream()
                        .map(refusal -> "`" + refusal.code() + "`: " + refusal.title() + ".")
                        .collect(Collectors.joining("\n\n")))
                .content(problem);
    }
}
