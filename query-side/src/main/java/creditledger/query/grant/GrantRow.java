package creditledger.query.grant;

import creditledger.api.entry.Entry;
import creditledger.api.value.Balance.Bucket;
import creditledger.api.value.Category;
import creditledger.api.value.Coded;
import creditledger.api.value.Grant;
import creditledger.api.value.GrantStatus;
import creditledger.api.value.Ids;
import creditledger.api.value.Posting;
import creditledger.query.table.Row;
import creditledger.query.table.Rows;
import jakarta.persistence.AttributeOverride;
import jakarta.persistence.Column;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A grant's terms and what is left of it. */
@Entity
@Table(name = "credit_grant")
public class GrantRow implements Row {
    @EmbeddedId
    @AttributeOverride(name = "id", column = @Column(name = "grant_id"))
    private Key key;

    private long sequence;
    private long amount;
    private long remaining;
    private long held;
    private long scheduled;
    private int priority;
    private String category;
    private boolean revoked;
    private @Nullable Long priceAmount;
    private @Nullable String priceCurrency;
    private String actor;
    private @Nullable String reason;
    private @Nullable String appliesTo;
    private Instant createdAt;
    private @Nullable Instant startsAt;
    private @Nullable Instant expiresAt;

    @RunningTotal
    private long captured;

    @RunningTotal
    private long expired;

    @RunningTotal
    private long revokedCredits;

    /** The held and spent credits that a chargeback has turned into debt. */
    @RunningTotal
    @SuppressWarnings("UnusedVariable") // Only the close reads it.
    private long borrowed;

    protected GrantRow() {}

    /** One of the grants that an entry makes, before that entry's postings. */
    public GrantRow(Entry opening, Grant terms) {
        key = new Key(opening.account(), terms.id());
        sequence = terms.sequence();
        amount = terms.amount();
        priority = terms.priority();
        category = terms.category().code();
        actor = opening.origin().actor();
        reason = opening.origin().reason();
        appliesTo = Rows.json(terms.appliesTo());
        createdAt = opening.recordedAt();
        startsAt = terms.startsAt();
        if (terms.price() != null) {
            priceAmount = terms.price().amount();
            priceCurrency = terms.price().currency();
        }
        changeTo(terms);
    }

    /** Takes over the terms that a later entry can change. */
    public final void changeTo(Grant terms) {
        revoked = terms.revoked();
        expiresAt = terms.expiresAt();
    }

    public void post(Posting posting) {
        remaining += posting.availableChange();
        held += posting.pinnedChange();
        scheduled += posting.scheduledChange();
        expired += posting.amount() * posting.move().changeIn(Bucket.EXPIRED);
        switch (posting.move()) {
            case CAPTURE, CHARGE, SETTLE, REPAY -> captured += posting.amount();
            case REVOKE -> revokedCredits += posting.amount();
            case CHARGE_BACK -> {
                revokedCredits += posting.amount();
                borrowed += posting.amount();
            }
            case UNBORROW, EXCHANGE_OUT -> borrowed -= posting.amount();
            default -> {}
        }
    }

    public boolean hasCredits() {
        return remaining + held + scheduled > 0;
    }

    @Override
    public String account() {
        return key.account();
    }

    @Override
    public Object key() {
        return key;
    }

    GrantView viewAt(Instant time) {
        return new GrantView(
                key.account(),
                key.id(),
                sequence,
                statusAt(time),
                amount,
                remaining,
                held,
                scheduled,
                captured,
                expired,
                revokedCredits,
                priority,
                Coded.of(Category.class, category),
                Rows.price(priceAmount, priceCurrency),
                Rows.filter(appliesTo),
                Ids.allowanceOf(key.id()),
                actor,
                reason,
                createdAt,
                startsAt,
                expiresAt);
    }

    /** A grant with nothing free gets no entry at its start or its deadline, so only the time tells its status. */
    private GrantStatus statusAt(Instant time) {
        if (revoked) {
            return GrantStatus.REVOKED;
        }
        if (expiresAt != null && !time.isBefore(expiresAt)) {
            return GrantStatus.EXPIRED;
        }
        boolean waits = startsAt != null && startsAt.isAfter(createdAt) && startsAt.isAfter(time);
        return waits ? GrantStatus.SCHEDULED : GrantStatus.ACTIVE;
    }
}
