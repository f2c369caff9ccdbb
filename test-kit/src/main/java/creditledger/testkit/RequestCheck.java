package creditledger.testkit;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.ExtendReservation;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.WriteBody;
import creditledger.api.entry.ApiJson;
import creditledger.api.refusal.Problem;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Ids;
import creditledger.web.Bodies;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Writes a command as the body that would ask for it, and has the API's own parser check that. */
final class RequestCheck {
    private RequestCheck() {}

    /** Why the API would refuse the command before it reached the account, or null if it would not. */
    static @Nullable Problem refusalOf(AccountCommand command) {
        try {
            checkIds(command);
            Arrays.stream(command.getClass().getDeclaredClasses())
                    .filter(Class::isRecord)
                    .findFirst()
                    .ifPresent(body -> checkBody(command, body));
            return null;
        } catch (RefusedException refused) {
            return refused.problem();
        }
    }

    private static void checkIds(AccountCommand command) {
        if (!Ids.isAccount(command.account())) {
            throw RefusedException.invalid("account", Ids.ACCOUNT_RULE);
        }
        if (command instanceof KeyedCommand keyed && !Ids.isReference(keyed.operationId())) {
            throw RefusedException.invalid("id", Ids.ACCOUNT_RULE);
        }
    }

    private static void checkBody(AccountCommand command, Class<?> type) {
        Object body = Bodies.parse(ApiJson.MAPPER.writeValueAsBytes(bodyOf(command, type)), type);
        if (body instanceof WriteBody write && command instanceof KeyedCommand keyed) {
            write.toCommand(keyed.account(), keyed.operationId(), keyed.origin());
        }
    }

    private static ObjectNode bodyOf(AccountCommand command, Class<?> type) {
        ObjectNode stated = ApiJson.MAPPER.valueToTree(command);
        if (stated.get("origin") instanceof ObjectNode origin) {
            stated.setAll(origin);
        }
        if (command instanceof ExtendReservation extension && extension.amount() == 0) {
            stated.remove("amount");
        }
        ObjectNode body = stated.objectNode();
        for (RecordComponent component : type.getRecordComponents()) {
            String field = Bodies.fieldName(component.getName());
            // A flag cannot be wrong, and an absent amount is left out because the API refuses a null one.
            if (component.getType() != Boolean.class
                    && (component.getType() == Long.class ? stated.hasNonNull(field) : stated.has(field))) {
                body.set(field, stated.get(field));
            }
        }
        return body;
    }
}
