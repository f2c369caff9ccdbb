package creditledger.command.account.rules;

import creditledger.api.region.Lot;
import creditledger.api.region.LotId;
import creditledger.api.value.Allocation;
import creditledger.api.value.Grant;
import creditledger.api.value.GrantStatus;
import creditledger.api.value.Ids;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import creditledger.command.account.state.Credits;
import creditledger.command.account.state.GrantLosses.Loss;
import creditledger.command.account.state.Hold;
import creditledger.command.account.state.LiveAllowance;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The credits that come back in one entry, from a hold, a budget or a refund. Only this knows what becomes of them.
 * Borrowed ones go first, and cancel debt. Then a correction's claim is met. The rest return to their grant, or are
 * lost if it has ended. Those held across an allowance's renewal return only as far as its cap has room.
 */
public final class GiveBack {

    private final DecisionContext account;
    private final Move move;
    private final List<Posting> postings = new ArrayList<>();
    private final Set<Grant> restored = new LinkedHashSet<>();
    private final Map<String, Grant> grants = new HashMap<>();

    // Working copies, which change as credits come back: losses, debt, the credits that repaid debt, and rollover room.
    private final Map<String, Loss> losses = new HashMap<>();
    private long debt;
    private @Nullable Credits repaid;

    private final Map<String, Long> roomByAllowance = new HashMap<>();

    /** By grant, how many of the credits that are still to come back were held across a renewal. */
    private final Map<String, Long> heldOver = new HashMap<>();

    private final Reissues reissues;

    /** The move says how the credits come back: {@code RELEASE}, {@code UNBUDGET} or {@code REFUND}. */
    public GiveBack(DecisionContext account, Move move) {
        this.account = account;
        this.move = move;
        this.debt = account.balance().debt();
        this.reissues = new Reissues(account);
    }

    public static GiveBack of(DecisionContext account, Move move, List<Allocation> credits) {
        return new GiveBack(account, move).add(credits, account.now());
    }

    /** Releases what a hold pins, but for the first so many credits, which are being captured. */
    static GiveBack ofHold(DecisionContext account, Hold hold, long captured, Instant time) {
        Credits unused = hold.pinned().copy();
        unused.removeFirst(captured);
        GiveBack back = new GiveBack(account, Move.RELEASE);
        back.heldOver.putAll(hold.heldOverAfter(hold.pinned().first(captured)));
        return back.add(unused.toList(), time);
    }

    /** Gives back credits of a budget's lot. Those of an allowance end by the home's clock, and may carry over. */
    public void addFrom(Lot lot, long amount, Instant time) {
        List<Allocation> credits = List.of(new Allocation(lot.grantId(), amount));
        if (Ids.allowanceOf(lot.grantId()) == null) {
            add(credits, time);
            return;
        }
        boolean renewedSince =
                !Objects.equals(lot.expiresAt(), grant(lot.grantId()).expiresAt());
        heldOver.put(lot.grantId(), renewedSince ? amount : 0);
        add(credits, account.now());
    }

    /** Gives credits back, to their grants as those stand at a time. */
    private GiveBack add(List<Allocation> credits, Instant time) {
        if (credits.size() > 1) {
            // One lookup for all the grants that are used up.
            grants.putAll(
                    account.grants(credits.stream().map(Allocation::grantId).toList()));
        }
        for (Allocation part : credits) {
            giveBackRepaid(Move.EXCHANGE_IN, arrive(move, part, time), time);
        }
        return this;
    }

    /** Refunds what a region spent past its budget. It cancels debt, and for the rest gives back what repaid some. */
    static GiveBack ofOverdraft(DecisionContext account, long amount) {
        GiveBack back = new GiveBack(account, Move.REFUND);
        long forgiven = back.post(Move.FORGIVE, Ids.DEBT, Math.min(amount, back.debt));
        back.debt -= forgiven;
        back.giveBackRepaid(Move.REFUND, amount - forgiven, account.now());
        return back;
    }

    /** The credits that last repaid debt may since have been charged back, and are then exchanged in their turn. */
    private void giveBackRepaid(Move how, long amount, Instant time) {
        long exchanges = 0;
        for (long left = amount; left + exchanges > 0; ) {
            repaid = repaid == null ? account.state().regions().repaid().copy() : repaid;
            boolean exchange = left == 0;
            Allocation run = repaid.removeLastRun(exchange ? exchanges : left);
            left -= exchange ? 0 : run.amount();
            exchanges += arrive(exchange ? Move.EXCHANGE_IN : how, run, time) - (exchange ? run.amount() : 0);
        }
    }

    /** Returns how many were borrowed and found no debt left to cancel. */
    private long arrive(Move how, Allocation part, Instant time) {
        String id = part.grantId();
        Loss loss = losses.computeIfAbsent(id, account.state()::lossOf);
        post(how, id, part.amount());
        long borrowed = id.equals(Ids.DEBT) ? part.amount() : Math.min(part.amount(), loss.borrowed());
        long cancelled = post(Move.UNBORROW, id, Math.min(borrowed, debt));
        long exchanged = post(Move.EXCHANGE_OUT, id, borrowed - cancelled);
        long claimed = post(Move.REVOKE, id, Math.min(part.amount() - borrowed, loss.claim()));
        debt -= cancelled;
        losses.put(id, new Loss(id, loss.forfeited(), loss.claim() - claimed, Math.max(0, loss.borrowed() - borrowed)));
        long held = how == Move.EXCHANGE_IN ? 0 : Math.min(part.amount(), heldOver.getOrDefault(id, 0L));
        heldOver.computeIfPresent(id, (unused, left) -> left - held);
        if (part.amount() > borrowed + claimed) {
            toGrant(grant(id), part.amount() - borrowed - claimed, Math.max(0, held - borrowed - claimed), time);
        }
        return exchanged;
    }

    private Grant grant(String id) {
        return grants.computeIfAbsent(id, unused -> account.grant(id).orElseThrow());
    }

    private void toGrant(Grant grant, long amount, long heldAcrossRenewal, Instant time) {
        GrantStatus status = grant.statusAt(time);
        if (status == GrantStatus.ACTIVE) {
            if (account.usedUp(grant)) {
                restored.add(grant);
            }
            carry(grant, heldAcrossRenewal);
        } else if (LotId.of(grant.id()) != null && (move == Move.REFUND || status == GrantStatus.REVOKED)) {
            // Only the home knows what has become of the grant that a region's lot came from.
            post(Move.RETURN, grant.id(), amount);
        } else if (status == GrantStatus.REVOKED) {
            post(Move.REVOKE, grant.id(), amount);
        } else if (move == Move.REFUND) {
            reissues.add(grant, post(Move.REISSUE_OUT, grant.id(), amount));
        } else {
            post(Move.EXPIRE, grant.id(), amount);
        }
    }

    private void carry(Grant grant, long amount) {
        LiveAllowance allowance =
                amount == 0 ? null : account.state().allowances().ofGrant(grant.id());
        if (allowance != null) {
            long room = roomByAllowance.getOrDefault(allowance.terms().id(), allowance.room());
            post(Move.EXPIRE, grant.id(), amount - room);
            roomByAllowance.put(allowance.terms().id(), room - post(Move.CARRY, grant.id(), Math.min(amount, room)));
        }
    }

    private long post(Move how, String grantId, long amount) {
        postings.addAll(Posting.ifAny(how, grantId, amount));
        return amount;
    }

    public List<Posting> postings() {
        return move != Move.REFUND
                ? postings
                : Stream.concat(
                                postings.stream(),
                                reissues.grants()
                                        .map(grant -> new Posting(Move.REISSUE_IN, grant.id(), grant.amount())))
                        .toList();
    }

    /** The new grant for refunded credits whose own has expired, if there are any. */
    public @Nullable Grant reissue() {
        return reissues.grants().findFirst().orElse(null);
    }

    /** Those for credits with another restriction than the first. */
    List<Grant> furtherReissues() {
        return reissues.grants().skip(1).toList();
    }

    /** The grants that had been used up and have credits again. */
    public List<Grant> restored() {
        return List.copyOf(restored);
    }
}
