package creditledger.command.account.rules;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.command.ChangeAllowance;
import creditledger.api.command.EndAllowance;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.StartAllowance;
import creditledger.api.event.AllowanceEvent.AllowanceChanged;
import creditledger.api.event.AllowanceEvent.AllowanceStarted;
import creditledger.api.event.EntryType;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Allowance;
import creditledger.api.value.Limits;
import creditledger.api.value.Times;
import creditledger.command.account.state.LiveAllowance;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Starting, changing and ending allowances. Their credits move when that falls due, in {@link RenewalRules}. */
public final class AllowanceRules {
    private AllowanceRules() {}

    public static Ruling start(DecisionContext account, StartAllowance command) {
        if (account.lookup().allowanceExists(command.operationId())) {
            return Ruling.refuse(Refusal.OPERATION_EXISTS);
        }
        if (account.state().allowances().size() >= Limits.ALLOWANCES
                || GrantRules.tooManyRestrictions(account, command.appliesTo())
                || account.balance().granted() + command.amount() > Limits.MAX_AMOUNT) {
            return Ruling.refuse(Refusal.LIMIT_EXCEEDED);
        }
        Allowance allowance = new Allowance(
                command.operationId(),
                account.nextSequence(),
                command.amount(),
                command.every(),
                requireNonNullElse(command.startsAt(), account.now()),
                command.timeZone(),
                command.periods(),
                command.rolloverCap(),
                command.priority(),
                command.category(),
                command.price(),
                command.appliesTo(),
                null);
        return command.periods() == null
                ? Ruling.accept(new AllowanceStarted(allowance, List.of()))
                : sellWhole(account, allowance, command.periods());
    }

    private static Ruling sellWhole(DecisionContext account, Allowance allowance, int periods) {
        List<Instant> ends = Stream.iterate(allowance.startsAt(), allowance::periodEndAfter)
                .skip(1)
                .limit(periods)
                .toList();
        Instant last = ends.get(periods - 1);
        if (!ends.get(0).isAfter(account.now())) {
            return Ruling.refuse(Refusal.ALREADY_EXPIRED);
        }
        return Times.clamp(last).equals(last)
                ? Ruling.accept(new AllowanceStarted(allowance.endingAt(last), ends))
                : new Ruling.Invalid("periods", "must all end before the year 10000");
    }

    public static Ruling change(DecisionContext account, ChangeAllowance command) {
        return whileLive(account, command, live -> {
            Allowance terms = live.terms();
            if (terms.periods() != null) {
                return new Ruling.Invalid("id", "names an allowance that was sold whole. End it, and start another");
            }
            if (!live.renews()) {
                return Ruling.refuse(Refusal.ALLOWANCE_ENDED);
            }
            return Ruling.accept(new AllowanceChanged(
                    EntryType.ALLOWANCE_CHANGED,
                    terms.with(
                            requireNonNullElse(command.amount(), terms.amount()),
                            requireNonNullElse(command.rolloverCap(), terms.rolloverCap()),
                            command.price() == null ? terms.price() : command.price())));
        });
    }

    /** An allowance that is yet to start has no period to finish. */
    public static Ruling end(DecisionContext account, EndAllowance command) {
        return whileLive(account, command, live -> {
            Instant end =
                    command.when() == EndAllowance.When.NOW || live.period() == 0 ? account.now() : live.periodEnd();
            return Ruling.accept(
                    new AllowanceChanged(EntryType.ALLOWANCE_ENDED, live.terms().endingAt(end)));
        });
    }

    private static Ruling whileLive(
            DecisionContext account, KeyedCommand command, Function<LiveAllowance, Ruling> rule) {
        LiveAllowance live = account.state().allowances().find(command.operationId());
        if (live != null) {
            return rule.apply(live);
        }
        return Ruling.refuse(
                account.lookup().allowanceExists(command.operationId())
                        ? Refusal.ALLOWANCE_ENDED
                        : Refusal.ALLOWANCE_NOT_FOUND);
    }
}
