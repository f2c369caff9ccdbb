package creditledger.command.account.rules;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.command.ReportUsage;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.OperationEvent;
import creditledger.api.event.OperationEvent.CreditsCharged;
import creditledger.api.event.OperationEvent.OutcomeReported;
import creditledger.api.event.OperationEvent.ReservationExpired;
import creditledger.api.event.OperationEvent.ReservationReleased;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Move;
import creditledger.api.value.Operation;
import creditledger.api.value.OperationStatus;
import creditledger.api.value.Outcome;
import creditledger.command.account.state.Credits;
import creditledger.command.account.state.Hold;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A worker's report. The first completion bills the job, however late it comes, and a failure releases its hold. */
public final class UsageRules {
    private UsageRules() {}

    public static Ruling report(DecisionContext account, ReportUsage command) {
        Instant time = requireNonNullElse(
                command.origin().occurredAt(), requireNonNullElse(command.arrivedAt(), account.now()));
        Operation known = account.operation(command.operationId()).orElse(null);
        if (command.charge() && (known == null || SpendingRules.mayReuseId(known, command.origin()))) {
            return SpendingRules.chargeUpTo(account, command, charge -> charge.afterReport(Outcome.COMPLETED, time));
        }
        if (known == null) {
            return Ruling.refuse(Refusal.OPERATION_NOT_FOUND);
        }
        if (command.outcome() != Outcome.COMPLETED
                && (HoldRules.superseded(command, known) || losesTieWithCharge(account, command, known, time))) {
            return Ruling.accept(new OutcomeReported(known, command.outcome(), command.amount(), true));
        }
        Operation operation = known.afterReport(command.outcome(), time);
        Hold open = account.openHold(operation.id());
        OperationEvent settled =
                open == null ? late(account, command, operation) : onTime(account, command, open.with(operation));
        return Ruling.accept(
                settled != null ? settled : new OutcomeReported(operation, command.outcome(), command.amount(), false));
    }

    /** A parked report is applied after the charge that opened its operation, although it arrived before. */
    private static boolean losesTieWithCharge(
            DecisionContext account, ReportUsage command, Operation known, Instant time) {
        return command.arrivedAt() != null
                && known.expiresAt() == null
                && time.equals(known.outcomeAt())
                && account.lookup()
                        .operationHistory(known.id())
                        .anyMatch(event -> event instanceof CreditsCharged charged
                                && time.equals(charged.operation().outcomeAt()));
    }

    private static @Nullable OperationEvent onTime(DecisionContext account, ReportUsage command, Hold hold) {
        return switch (command.outcome()) {
            case STARTED -> null;
            case FAILED -> HoldRules.released(account, hold);
            case COMPLETED ->
                HoldRules.captured(
                        account,
                        hold,
                        requireNonNullElse(command.amount(), hold.operation().held()),
                        true);
        };
    }

    /** A caller that released the hold itself has decided that the job is free, so that is left to reconciliation. */
    private static @Nullable OperationEvent late(DecisionContext account, ReportUsage command, Operation operation) {
        if (command.outcome() != Outcome.COMPLETED
                || command.charge()
                || operation.status() == OperationStatus.CAPTURED) {
            return null;
        }
        AccountEvent end = account.lookup()
                .operationHistory(operation.id())
                .filter(event -> event instanceof ReservationExpired || event instanceof ReservationReleased)
                .findFirst()
                .orElseThrow();
        boolean byCaller = end instanceof ReservationReleased released
                && released.operation().outcome() != Outcome.FAILED;
        return byCaller ? null : billLate(account, operation, requireNonNullElse(command.amount(), end.amount()));
    }

    /** Goes on with an operation whose hold has ended, and leaves it captured. */
    static CreditsCharged billLate(DecisionContext account, Operation operation, long amount) {
        Draw draw = Draw.upTo(account, operation.labels(), amount);
        Credits refundable = new Credits(operation.refundable());
        draw.credits().forEach(refundable::add);
        return new CreditsCharged(
                operation.afterLateCharge(draw.amount(), account.nextSequence(), refundable.toList()),
                draw.postings(Move.CHARGE),
                draw.shortfall());
    }
}
