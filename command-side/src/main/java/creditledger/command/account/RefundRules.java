package creditledger.command.account;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import creditledger.api.command.RefundCredits;
import creditledger.api.event.CreditsRefunded;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Allocation;
import creditledger.api.value.Approval;
import creditledger.api.value.Category;
import creditledger.api.value.Grant;
import creditledger.api.value.Ids;
import creditledger.api.value.Move;
import creditledger.api.value.Operation;
import creditledger.api.value.Posting;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Giving captured credits back. */
final class RefundRules {
    private static final Duration REISSUED_FOR = Duration.ofDays(30);

    private RefundRules() {}

    static Ruling refund(Situation account, RefundCredits command) {
        Operation operation = account.operation(command.operationId()).orElse(null);
        if (operation == null) {
            return Ruling.refuse(Refusal.OPERATION_NOT_FOUND);
        }
        if (account.lookup().approvalUsed(operation.id(), command.approval().id())) {
            return Ruling.refuse(Refusal.APPROVAL_ALREADY_USED);
        }
        long refundable = operation.captured() - operation.refunded();
        long amount = requireNonNullElse(command.amount(), refundable);
        if (refundable == 0 || amount > refundable) {
            return Ruling.refuse(Refusal.REFUND_EXCEEDS_CAPTURE);
        }
        Hold hold = account.state().openHolds().get(operation.id());
        Credits captured = hold == null
                ? new Credits(operation.refundable())
                : hold.captured().copy();
        List<Allocation> returned = captured.last(amount);
        captured.removeLast(amount);
        return Ruling.accept(
                refunded(account, operation.afterRefund(amount, captured.toList()), returned, command.approval()));
    }

    private static CreditsRefunded refunded(
            Situation account, Operation operation, List<Allocation> returned, Approval approval) {
        Map<String, Grant> grants =
                account.grants(returned.stream().map(Allocation::grantId).toList());
        List<Posting> postings = new ArrayList<>();
        Set<Grant> restored = new LinkedHashSet<>();
        long reissued = 0;
        boolean paid = false;
        for (Allocation part : returned) {
            Grant grant = requireNonNull(grants.get(part.grantId()), part.grantId());
            postings.add(Posting.of(Move.REFUND, part));
            switch (grant.statusAt(account.now())) {
                case REVOKED -> postings.add(Posting.of(Move.REVOKE, part));
                case EXPIRED -> {
                    postings.add(Posting.of(Move.REISSUE_OUT, part));
                    reissued += part.amount();
                    paid |= grant.category() == Category.PAID;
                }
                case ACTIVE -> {
                    if (account.state().grants().find(grant.id()) == null) {
                        restored.add(grant);
                    }
                }
            }
        }
        Grant reissue = reissued == 0 ? null : reissue(account, reissued, paid ? Category.PAID : Category.PROMOTIONAL);
        if (reissue != null) {
            postings.add(new Posting(Move.REISSUE_IN, reissue.id(), reissued));
        }
        return new CreditsRefunded(operation, postings, approval, reissue, List.copyOf(restored));
    }

    private static Grant reissue(Situation account, long amount, Category category) {
        long sequence = account.nextSequence();
        return new Grant(
                Ids.refundGrant(sequence),
                sequence,
                amount,
                Grant.DEFAULT_PRIORITY,
                category,
                false,
                account.now().plus(REISSUED_FOR),
                null);
    }
}
