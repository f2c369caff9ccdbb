package creditledger.command.account.rules;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.command.ChargeBackGrant;
import creditledger.api.command.ExtendGrant;
import creditledger.api.command.GrantCredits;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.RevokeGrant;
import creditledger.api.event.GrantEvent;
import creditledger.api.event.GrantEvent.CreditsGranted;
import creditledger.api.event.GrantEvent.GrantChargedBack;
import creditledger.api.event.GrantEvent.GrantExpired;
import creditledger.api.event.GrantEvent.GrantExtended;
import creditledger.api.event.GrantEvent.GrantRevoked;
import creditledger.api.event.GrantEvent.GrantStarted;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Balance.Bucket;
import creditledger.api.value.Grant;
import creditledger.api.value.GrantStatus;
import creditledger.api.value.Ids;
import creditledger.api.value.LabelFilter;
import creditledger.api.value.Limits;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import creditledger.command.account.state.GrantLosses.Loss;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Making grants, changing their expiry, and taking them back. */
public final class GrantRules {
    private GrantRules() {}

    public static Ruling grant(DecisionContext account, GrantCredits command) {
        if (account.grant(command.operationId()).isPresent()) {
            return Ruling.refuse(Refusal.OPERATION_EXISTS);
        }
        Grant grant = new Grant(
                command.operationId(),
                account.nextSequence(),
                command.amount(),
                command.priority(),
                command.category(),
                false,
                command.expiresAt(),
                command.price(),
                command.startsAt(),
                command.appliesTo());
        if (neverServes(account, grant)) {
            return Ruling.refuse(Refusal.ALREADY_EXPIRED);
        }
        if (account.state().grants().countTowardsLimit() >= Limits.GRANTS_WITH_CREDIT
                || tooManyRestrictions(account, grant.appliesTo())) {
            return Ruling.refuse(Refusal.LIMIT_EXCEEDED);
        }
        return Ruling.accept(granted(account, grant));
    }

    /** What a correction cannot take from the free credits stays a claim on the grant. */
    public static Ruling revoke(DecisionContext account, RevokeGrant command) {
        return withGrant(account, command, grant -> {
            if (grant.revoked() || (command.amount() != null && grant.endedBy(account.now()))) {
                return Ruling.refuse(Refusal.GRANT_ENDED);
            }
            long asked = requireNonNullElse(command.amount(), freeOrScheduled(account, grant));
            long shortfall = Math.max(0, asked - freeOrScheduled(account, grant));
            // No more than the grant's amount can ever come back to it.
            long claim = Math.min(
                    shortfall,
                    grant.amount() - account.state().lossOf(grant.id()).claim());
            return Ruling.accept(new GrantRevoked(
                    command.amount() == null ? grant.asRevoked() : grant,
                    takeBack(account, grant, asked - shortfall),
                    shortfall,
                    claim == 0 ? null : claim));
        });
    }

    /** Takes the grant's free credits, and the rest as debt. */
    public static Ruling chargeBack(DecisionContext account, ChargeBackGrant command) {
        return withGrant(account, command, grant -> {
            long left = leftToTakeBack(account, grant);
            long amount = requireNonNullElse(command.amount(), left);
            if (amount > left) {
                return Ruling.refuse(Refusal.CHARGEBACK_EXCEEDS_GRANT);
            }
            long free = Math.min(amount, freeOrScheduled(account, grant));
            List<Posting> postings = takeBack(account, grant, free);
            postings.addAll(Posting.ifAny(Move.CHARGE_BACK, grant.id(), amount - free));
            return Ruling.accept(new GrantChargedBack(grant, postings, amount == left));
        });
    }

    public static Ruling extend(DecisionContext account, ExtendGrant command) {
        return withGrant(account, command, grant -> {
            if (Ids.allowanceOf(grant.id()) != null) {
                return new Ruling.Invalid("id", "names an allowance's grant, which ends with its period");
            }
            if (grant.endedBy(account.now())) {
                return Ruling.refuse(Refusal.GRANT_ENDED);
            }
            Grant extended = grant.expiringAt(command.expiresAt());
            return neverServes(account, extended)
                    ? Ruling.refuse(Refusal.ALREADY_EXPIRED)
                    : Ruling.accept(new GrantExtended(extended, List.of()));
        });
    }

    /** Unrestricted credits repay a debt as soon as they are free. */
    static CreditsGranted granted(DecisionContext account, Grant grant) {
        boolean scheduled = grant.statusAt(account.now()) == GrantStatus.SCHEDULED;
        long repaid = scheduled || grant.appliesTo() != null
                ? 0
                : Math.min(grant.amount(), account.balance().debt());
        return new CreditsGranted(grant, repaid == 0 ? null : repaid, scheduled);
    }

    static GrantStarted started(DecisionContext account, Grant grant) {
        return new GrantStarted(grant, Posting.ifAny(Move.UNSCHEDULE, grant.id(), account.scheduledIn(grant)));
    }

    static GrantExpired expired(Grant grant, long credits) {
        return new GrantExpired(grant, Posting.ifAny(Move.EXPIRE, grant.id(), credits));
    }

    /** Revokes so many of a grant's credits, which are all free or all scheduled. */
    static List<Posting> takeBack(DecisionContext account, Grant grant, long credits) {
        List<Posting> postings = new ArrayList<>(
                Posting.ifAny(Move.UNSCHEDULE, grant.id(), Math.min(credits, account.scheduledIn(grant))));
        postings.addAll(Posting.ifAny(Move.REVOKE, grant.id(), credits));
        return postings;
    }

    /** Whether the account would have too many different restrictions with this one. */
    static boolean tooManyRestrictions(DecisionContext account, @Nullable LabelFilter restriction) {
        if (restriction == null) {
            return false;
        }
        Set<LabelFilter> live = account.state().restrictions();
        return live.size() >= Limits.RESTRICTIONS && !live.contains(restriction);
    }

    private static boolean neverServes(DecisionContext account, Grant grant) {
        return grant.endedBy(account.now()) || (grant.startsAt() != null && grant.endedBy(grant.startsAt()));
    }

    private static long freeOrScheduled(DecisionContext account, Grant grant) {
        return account.freeIn(grant) + account.scheduledIn(grant);
    }

    /** The grant's amount, less what has expired or was taken back. A claim counts even while it is unmet. */
    private static long leftToTakeBack(DecisionContext account, Grant grant) {
        long lost = account.lookup()
                .grantHistory(grant.id())
                .filter(GrantEvent.class::isInstance)
                .flatMap(event -> event.postings().stream())
                .filter(posting ->
                        posting.move().to() == Bucket.EXPIRED || posting.move().to() == Bucket.REVOKED)
                .mapToLong(Posting::amount)
                .sum();
        Loss later = account.state().lossOf(grant.id());
        return Math.max(0, grant.amount() - lost - later.forfeited() - later.claim());
    }

    private static Ruling withGrant(DecisionContext account, KeyedCommand command, Function<Grant, Ruling> rule) {
        return account.grant(command.operationId()).map(rule).orElse(Ruling.refuse(Refusal.GRANT_NOT_FOUND));
    }
}
