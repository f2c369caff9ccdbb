package creditledger.query.overview;

import creditledger.api.access.Scope;
import creditledger.api.refusal.RefusedException;
import creditledger.query.freshness.Consistency;
import creditledger.query.freshness.Reads;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Requires(Scope.READ)
@Tag(name = "Reporting")
class OverviewController {
    private static final int MOST_HOURS = 31 * 24;

    private final Reads reads;
    private final Overviews overviews;

    OverviewController(Reads reads, Overviews overviews) {
        this.reads = reads;
        this.overviews = overviews;
    }

    @Operation(summary = "Get the recent volume, declines and top spenders of all accounts")
    @GetMapping("/v1/overview")
    Overview getOverview(
            @RequestParam(defaultValue = "24") int hours,
            @RequestParam(defaultValue = "fresh") Consistency consistency,
            HttpServletResponse response) {
        if (hours < 1 || hours > MOST_HOURS) {
            throw RefusedException.invalid("hours", "must be from 1 to " + MOST_HOURS);
        }
        return reads.ofAllAccounts(consistency, now -> overviews.ofLast(Duration.ofHours(hours), now))
                .dated(response);
    }
}
