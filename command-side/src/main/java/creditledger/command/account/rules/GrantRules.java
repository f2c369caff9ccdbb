package creditledger.command.account.rules;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.command.GrantCredits;
import creditledger.api.command.RevokeGrant;
import creditledger.api.event.GrantEvent.CreditsGranted;
import creditledger.api.event.GrantEvent.GrantRevoked;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Grant;
import creditledger.api.value.GrantStatus;
import creditledger.api.value.Limits;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import java.util.List;

/** Making and revoking grants. */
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
                command.price());
        if (grant.statusAt(account.now()) != GrantStatus.ACTIVE) {
            return Ruling.refuse(Refusal.ALREADY_EXPIRED);
        }
        if (account.state().grants().size() >= Limits.GRANTS_WITH_CREDIT) {
            return Ruling.refuse(Refusal.LIMIT_EXCEEDED);
        }
        long repaid = Math.min(grant.amount(), account.debt());
        return Ruling.accept(new CreditsGranted(grant, repaid == 0 ? null : repaid));
    }

    public static Ruling revoke(DecisionContext account, RevokeGrant command) {
        Grant grant = account.grant(command.operationId()).orElse(null);
        if (grant == null) {
            return Ruling.refuse(Refusal.GRANT_NOT_FOUND);
        }
        if (grant.statusAt(account.now()) != GrantStatus.ACTIVE) {
            return Ruling.refuse(Refusal.GRANT_ENDED);
        }
        long free = account.freeIn(grant);
        long asked = requireNonNullElse(command.amount(), free);
        long taken = Math.min(asked, free);
        List<Posting> postings = Posting.ifAny(Move.REVOKE, grant.id(), taken);
        return Ruling.accept(
                new GrantRevoked(command.amount() == null ? grant.asRevoked() : grant, postings, asked - taken));
    }
}
