package creditledger.api.entry;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_EMPTY;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.AccountEvent.CommandDeclined;
import creditledger.api.event.AccountEvent.DriftRepaired;
import creditledger.api.event.AccountEvent.LimitChanged;
import creditledger.api.event.AllowanceEvent.AllowanceStarted;
import creditledger.api.event.EntryType;
import creditledger.api.event.GrantEvent.BudgetReceived;
import creditledger.api.event.GrantEvent.GrantChargedBack;
import creditledger.api.event.GrantEvent.GrantRevoked;
import creditledger.api.event.OperationEvent.CreditsCaptured;
import creditledger.api.event.OperationEvent.CreditsCharged;
import creditledger.api.event.OperationEvent.CreditsRefunded;
import creditledger.api.event.OperationEvent.OutcomeReported;
import creditledger.api.refusal.LimitReached;
import creditledger.api.refusal.Refusal;
import creditledger.api.region.Budget;
import creditledger.api.value.Allocation;
import creditledger.api.value.Allowance;
import creditledger.api.value.Approval;
import creditledger.api.value.Balance;
import creditledger.api.value.FindingKind;
import creditledger.api.value.Grant;
import creditledger.api.value.LimitCount;
import creditledger.api.value.NextExpiry;
import creditledger.api.value.Operation;
import creditledger.api.value.Origin;
import creditledger.api.value.Outcome;
import creditledger.api.value.Posting;
import creditledger.api.value.SpendingLimit;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An entry as callers see it. Its JSON is what {@link EntryHash} covers, so an entry must always come out the same:
 * keep the order, and leave a new component out when it is not used.
 */
public record EntryView(
        String account,
        long sequence,
        EntryType type,
        String operationId,
        long amount,
        long delta,
        long forfeited,
        List<Allocation> allocations,
        @Nullable String idempotencyKey,
        String actor,
        @Nullable String reason,
        Map<String, String> metadata,
        @JsonInclude(NON_EMPTY) Map<String, String> labels,
        Instant recordedAt,
        @JsonInclude(NON_NULL) @Nullable Instant occurredAt,
        @Nullable Instant expiresAt,
        @JsonInclude(NON_NULL) @Nullable Long shortfall,
        @JsonInclude(NON_NULL) @Nullable Long claim,
        @JsonInclude(NON_NULL) @Nullable Boolean whole,
        @JsonInclude(NON_NULL) @Nullable Refusal code,
        @JsonInclude(NON_NULL) @Nullable Long drawable,
        @JsonInclude(NON_NULL) @Nullable LimitReached limitReached,
        @JsonInclude(NON_NULL) @Nullable Approval approval,
        @JsonInclude(NON_NULL) @Nullable Long captureSequence,
        @JsonInclude(NON_NULL) @Nullable Outcome outcome,
        @JsonInclude(NON_NULL) @Nullable Long reportedAmount,
        @JsonInclude(NON_NULL) @Nullable Boolean superseded,
        @JsonInclude(NON_NULL) @Nullable FindingKind finding,
        List<Posting> postings,
        @JsonInclude(NON_NULL) @Nullable Operation operation,
        @JsonInclude(NON_NULL) @Nullable Grant grant,
        @JsonInclude(NON_EMPTY) List<Grant> restoredGrants,
        @JsonInclude(NON_EMPTY) List<Grant> furtherGrants,
        @JsonInclude(NON_NULL) @Nullable Allowance allowance,
        @JsonInclude(NON_EMPTY) List<Instant> periodEnds,
        @JsonInclude(NON_NULL) @Nullable SpendingLimit limit,
        @JsonInclude(NON_EMPTY) List<LimitCount> counts,
        @JsonInclude(NON_NULL) @Nullable Budget budget,
        @JsonInclude(NON_NULL) @Nullable String home,
        @JsonInclude(NON_NULL) @Nullable NextExpiry nextExpiry,
        Balance balance,
        @JsonInclude(NON_EMPTY) String hash) {

    public static EntryView of(Entry entry) {
        return of(entry, entry.hash());
    }

    static EntryView of(Entry entry, String hash) {
        AccountEvent event = entry.event();
        Origin origin = entry.origin();
        CreditsRefunded refund = event instanceof CreditsRefunded refunded ? refunded : null;
        OutcomeReported report = event instanceof OutcomeReported reported ? reported : null;
        CommandDeclined decline = event instanceof CommandDeclined declined ? declined : null;
        return new EntryView(
                entry.account(),
                entry.sequence(),
                event.type(),
                event.operationId(),
                event.amount(),
                event.delta(),
                event.forfeited(),
                event.allocations(),
                origin.idempotencyKey(),
                origin.actor(),
                origin.reason(),
                origin.metadata(),
                event.labels(),
                entry.recordedAt(),
                origin.occurredAt(),
                deadlineSetBy(event),
                shortfallOf(event),
                event instanceof GrantRevoked revoked ? revoked.claim() : null,
                event instanceof GrantChargedBack chargeback ? chargeback.whole() : null,
                decline == null ? null : decline.code(),
                decline == null ? null : decline.drawable(),
                decline == null ? null : decline.limit(),
                refund == null ? null : refund.approval(),
                refund == null ? null : refund.operation().captureSequence(),
                report == null ? null : report.reported(),
                report == null ? null : report.reportedAmount(),
                (report != null && report.superseded()) ? true : null,
                event instanceof DriftRepaired repaired ? repaired.finding() : null,
                event.postings(),
                event.operation(),
                event.grant(),
                event.restoredGrants(),
                refund == null ? List.of() : refund.furtherGrants(),
                event.allowance(),
                event instanceof AllowanceStarted started ? started.periodEnds() : List.of(),
                event instanceof LimitChanged changed ? changed.limit() : null,
                entry.counts(),
                event.budget(),
                event instanceof BudgetReceived lot ? lot.home() : null,
                entry.nextExpiry(),
                entry.balance(),
                hash);
    }

    private static @Nullable Instant deadlineSetBy(AccountEvent event) {
        return switch (event.type()) {
            case GRANTED, GRANT_STARTED, GRANT_EXTENDED, BUDGET_RECEIVED ->
                requireNonNull(event.grant()).expiresAt();
            case RESERVED, EXTENDED -> requireNonNull(event.operation()).expiresAt();
            default -> null;
        };
    }

    public static @Nullable Long shortfallOf(AccountEvent event) {
        if (event instanceof CreditsCaptured captured) {
            return captured.shortfall();
        }
        if (event instanceof CreditsCharged charged) {
            return charged.shortfall();
        }
        return event instanceof GrantRevoked revoked ? revoked.shortfall() : null;
    }
}
