package creditledger.notifications.webhook;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.access.Scope;
import creditledger.api.value.Limits;
import creditledger.notifications.webhook.Threshold.Basis;
import creditledger.query.freshness.Answer;
import creditledger.web.JsonBody;
import creditledger.web.Parameters;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/v1/accounts/{account}/threshold")
@Requires(Scope.GRANT)
@Tag(name = "Events")
class ThresholdController {
    private final Thresholds thresholds;

    /** @param basis {@code net} by default, which is available and reserved credits less debt */
    record ThresholdRequest(
            @NotNull @Min(1) @Max(Limits.MAX_AMOUNT) Long threshold,
            @Nullable Basis basis) {}

    record AccountThreshold(
            String account,
            @Nullable Long threshold,
            @Nullable Basis basis) {
        static AccountThreshold of(String account, @Nullable Threshold threshold) {
            return threshold == null
                    ? new AccountThreshold(account, null, null)
                    : new AccountThreshold(account, threshold.amount(), threshold.basis());
        }
    }

    ThresholdController(Thresholds thresholds) {
        this.thresholds = thresholds;
    }

    @PostMapping
    @Operation(summary = "Set the balance below which webhooks hear that an account is low")
    AccountThreshold setThreshold(@PathVariable String account, @JsonBody ThresholdRequest request) {
        var threshold = new Threshold(request.threshold(), requireNonNullElse(request.basis(), Basis.NET));
        thresholds.set(Parameters.account(account), threshold);
        return AccountThreshold.of(account, threshold);
    }

    @GetMapping
    @Requires(Scope.READ)
    @Operation(summary = "Get an account's low-balance threshold")
    AccountThreshold getThreshold(@PathVariable String account, HttpServletResponse response) {
        Threshold threshold = thresholds.current(Parameters.account(account)).orElse(null);
        return Answer.fresh(AccountThreshold.of(account, threshold)).dated(response);
    }

    @DeleteMapping
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Stop an account's low-balance alerts")
    void deleteThreshold(@PathVariable String account) {
        thresholds.set(Parameters.account(account), null);
    }
}
