package creditledger.query.parked;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.query.balance.SearchParameter;
import creditledger.query.freshness.Answer;
import creditledger.query.parked.ParkedEventTable.ParkedEvent;
import creditledger.query.parked.ParkedEventTable.ParkedStatus;
import creditledger.web.Page;
import creditledger.web.Paging;
import creditledger.web.Parameters;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Shows and dismisses the usage events that wait for their operation. */
@RestController
@RequestMapping("/v1/parked-events")
@Tag(name = "Events")
class ParkedEventController {
    private final ParkedEventTable events;

    ParkedEventController(ParkedEventTable events) {
        this.events = events;
    }

    @GetMapping
    @Requires(Scope.READ)
    @Operation(summary = "List the usage events that wait for their operation, oldest first")
    Page<ParkedEvent> listParkedEvents(
            @RequestParam @Nullable String account,
            @RequestParam @Nullable String contains,
            @RequestParam(defaultValue = "parked") ParkedStatus status,
            @RequestParam @Nullable String cursor,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit,
            HttpServletResponse response) {

        Paging paging = new Paging("parked-events", cursor, limit);
        long after = paging.lastKey(Long::parseLong).orElse(0L);
        List<ParkedEvent> rows = events.list(
                account == null ? null : Parameters.account(account),
                contains == null ? "" : SearchParameter.parse(contains),
                status,
                after,
                paging.rowsToFetch());
        return Answer.fresh(paging.page(rows, ParkedEvent::id)).dated(response);
    }

    @DeleteMapping("/{id}")
    @Requires(Scope.ADMIN)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Dismiss a parked event, so that neither it nor a repeat of it is ever applied")
    void dismissParkedEvent(Caller caller, @PathVariable long id) {
        if (!events.dismiss(id, caller.name())) {
            throw new RefusedException(
                    Refusal.NOT_FOUND, "No event is parked under this id. Its operation may have appeared");
        }
    }
}
