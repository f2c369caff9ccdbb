package creditledger.command.rest;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import creditledger.api.command.Decision;
import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryView;
import creditledger.api.event.AccountEvent.CommandDeclined;
import creditledger.api.refusal.Problem;
import creditledger.api.value.OperationStatus;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The answer to one write.
 *
 * @param body an entry, a problem, or the entries of an expire
 * @param replayed whether an earlier request with the same key made it
 * @param operationStatus for a replayed authorize, the operation's status now
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record WriteResult(
        int status,

        @Schema(oneOf = {EntryView.class, Problem.class, ExpiredEntries.class})
        Object body,

        boolean replayed,
        @Nullable OperationStatus operationStatus) {
    record ExpiredEntries(List<EntryView> data) {}

    static WriteResult of(WriteRoute route, Decision decision) {
        if (decision instanceof Decision.Recorded recorded) {
            return of(route, recorded.entry(), recorded.sealed(), false, null);
        }
        if (decision instanceof Decision.Replayed replayed) {
            return of(route, replayed.entry(), EntryView.of(replayed.entry()), true, replayed.operationStatus());
        }
        if (decision instanceof Decision.Expired expired) {
            return new WriteResult(
                    route.declared().status(),
                    new ExpiredEntries(
                            expired.entries().stream().map(EntryView::of).toList()),
                    false,
                    null);
        }
        return of(((Decision.Refused) decision).problem());
    }

    static WriteResult of(Problem problem) {
        return new WriteResult(problem.status(), problem, false, null);
    }

    private static WriteResult of(
            WriteRoute route, Entry entry, Object shown, boolean replayed, @Nullable OperationStatus status) {
        if (entry.event() instanceof CommandDeclined declined) {
            Problem problem = declined.limit() != null
                    ? Problem.limitReached(
                            declined.operationId(), entry.sequence(), declined.amount(), declined.limit())
                    : Problem.declined(
                            declined.code(),
                            declined.operationId(),
                            entry.sequence(),
                            declined.amount(),
                            requireNonNullElse(
                                    declined.drawable(), entry.balance().available()));
            return new WriteResult(problem.status(), problem, replayed, status);
        }
        return new WriteResult(route.declared().status(), shown, replayed, status);
    }
}
