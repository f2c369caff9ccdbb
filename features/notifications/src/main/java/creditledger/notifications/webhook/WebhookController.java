package creditledger.notifications.webhook;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Constraints.ValidAccount;
import creditledger.api.value.Limits;
import creditledger.notifications.webhook.WebhookSecrets.WebhookSecret;
import creditledger.store.SecretReplies;
import creditledger.web.Callers;
import creditledger.web.IdempotencyKey;
import creditledger.web.JsonBody;
import creditledger.web.Page;
import creditledger.web.Paging;
import creditledger.web.Parameters;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/v1/webhooks")
@Requires(Scope.ADMIN)
@Tag(name = "Events")
class WebhookController {
    private static final int DAY_SECONDS = 86_400;

    private final Webhooks webhooks;
    private final Backlog backlog;
    private final AddressGuard guard;
    private final WebhookWorkers workers;
    private final SecretReplies replies;

    record WebhookRequest(
            @NotNull @Size(max = 2_000, message = "must be at most 2000 characters")
            String url,

            @Size(min = 1, message = "must name a type, or be left out for all") @Nullable
            List<@NotNull String> types) {}

    /** @param graceSeconds how long the old secret goes on signing beside the new one */
    record RotationRequest(
            @Min(0) @Max(7 * DAY_SECONDS) @Nullable Integer graceSeconds) {}

    record RedeliveryRequest(
            @ValidAccount @Nullable String account,
            @Min(1) @Max(Limits.MAX_AMOUNT) @Nullable Long fromSequence) {}

    /** @param accounts how many will be tried now */
    record Redelivery(int accounts) {}

    WebhookController(
            Webhooks webhooks, Backlog backlog, AddressGuard guard, WebhookWorkers workers, SecretReplies replies) {
        this.webhooks = webhooks;
        this.backlog = backlog;
        this.guard = guard;
        this.workers = workers;
        this.replies = replies;
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Have later entries and alerts sent to a URL. The secret is shown this once")
    @IdempotencyKey.Accepted
    WebhookSecret createWebhook(
            Caller caller, @JsonBody WebhookRequest request, HttpServletRequest http, HttpServletResponse response) {
        if (request.types() != null && !Message.TYPES.containsAll(request.types())) {
            throw RefusedException.invalid("types", "must be among " + String.join(", ", Message.TYPES));
        }
        guard.check(request.url());
        return once(http, response, request, () -> webhooks.create(request.url(), request.types(), caller.name()));
    }

    @GetMapping
    @Operation(summary = "List the webhooks")
    Page<Webhooks.WebhookView> listWebhooks(
            @RequestParam @Nullable String cursor, @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit) {
        Paging paging = new Paging("webhooks", cursor, limit);
        String after = paging.lastKey(WebhookController::checked).orElse("");
        return paging.page(webhooks.list(after, paging.rowsToFetch()), Webhooks.WebhookView::id);
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Delete a webhook, and drop what it has yet to be sent")
    void deleteWebhook(@PathVariable String id) {
        webhooks.delete(checked(id));
        workers.end(id);
    }

    @PostMapping("/{id}/rotate")
    @Operation(summary = "Make a new secret. The old one signs beside it for a day, or for grace_seconds")
    @IdempotencyKey.Accepted
    WebhookSecret rotateWebhookSecret(
            @PathVariable String id,
            @JsonBody RotationRequest request,
            HttpServletRequest http,
            HttpServletResponse response) {
        int graceSeconds = requireNonNullElse(request.graceSeconds(), DAY_SECONDS);
        return once(http, response, request, () -> webhooks.rotate(checked(id), graceSeconds));
    }

    /** A repeat of a request with the same idempotency key gets the same secret. */
    private WebhookSecret once(
            HttpServletRequest http, HttpServletResponse response, Record body, Supplier<WebhookSecret> make) {
        String route = "POST " + http.getRequestURI();
        var reply = replies.once(IdempotencyKey.of(http), Callers.of(http), route, body, WebhookSecret.class, make);
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
        if (reply.replayed()) {
            response.setHeader("Idempotent-Replayed", "true");
        }
        return reply.value();
    }

    @GetMapping("/{id}")
    @Operation(summary = "Get a webhook")
    Webhooks.WebhookView getWebhook(@PathVariable String id) {
        return webhooks.get(checked(id));
    }

    @PostMapping("/{id}/resume")
    @Operation(summary = "Send to a paused or throttled webhook again, starting with all that has waited")
    Webhooks.WebhookView resumeWebhook(@PathVariable String id) {
        webhooks.resume(checked(id));
        backlog.retryNow(id, null);
        return webhooks.get(id);
    }

    @GetMapping("/{id}/failures")
    @Operation(summary = "List the deliveries that have failed and wait for a retry, one for each account")
    Page<Backlog.FailedDelivery> listFailedDeliveries(
            @PathVariable String id,
            @RequestParam @Nullable String cursor,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit) {
        Paging paging = new Paging("failures " + id, cursor, limit);
        String after = paging.lastKey(Parameters::account).orElse("");
        webhooks.get(checked(id));
        return paging.page(backlog.failures(id, after, paging.rowsToFetch()), Backlog.FailedDelivery::account);
    }

    @GetMapping("/{id}/progress")
    @Operation(summary = "Get how far a webhook has come through an account's entries")
    Backlog.DeliveryProgress getDeliveryProgress(@PathVariable String id, @RequestParam String account) {
        return backlog.progress(checked(id), Parameters.account(account));
    }

    @PostMapping("/{id}/redeliver")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Retry failed deliveries now, or send an account's entries from a sequence on")
    Redelivery redeliver(@PathVariable String id, @JsonBody RedeliveryRequest request) {
        webhooks.get(checked(id));
        if (request.fromSequence() == null) {
            return new Redelivery(backlog.retryNow(id, request.account()));
        }
        if (request.account() == null) {
            throw RefusedException.invalid("account", "is required with from_sequence");
        }
        return new Redelivery(backlog.restartAt(id, request.account(), request.fromSequence()));
    }

    private static String checked(String id) {
        return Parameters.reference("id", id);
    }
}
