package creditledger.sample;

import creditledger.api.command.AuthorizeCredits;
import creditledger.api.command.CaptureCredits;
import creditledger.api.command.ChangeAllowance;
import creditledger.api.command.ChargeBackGrant;
import creditledger.api.command.ChargeCredits;
import creditledger.api.command.EndAllowance;
import creditledger.api.command.ExpireCredits;
import creditledger.api.command.ExtendGrant;
import creditledger.api.command.ExtendReservation;
import creditledger.api.command.FreezeAccount;
import creditledger.api.command.GrantCredits;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.Overage;
import creditledger.api.command.RefundCredits;
import creditledger.api.command.ReleaseReservation;
import creditledger.api.command.RemoveLimit;
import creditledger.api.command.ReportUsage;
import creditledger.api.command.RevokeGrant;
import creditledger.api.command.SetCreditLimit;
import creditledger.api.command.SetLimit;
import creditledger.api.value.Allocation;
import creditledger.api.value.Allowance;
import creditledger.api.value.Approval;
import creditledger.api.value.Category;
import creditledger.api.value.Grant;
import creditledger.api.value.LabelFilter;
import creditledger.api.value.Origin;
import creditledger.api.value.Outcome;
import creditledger.api.value.SpendingLimit;
import creditledger.api.value.Times;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Commands for one account, with a new key each and every option at its default. */
public final class Sample {
    public static final String ACCOUNT = "acme";
    public static final Instant START = Instant.parse("2030-01-01T00:00:00Z");

    private Sample() {}

    public static Origin newKey() {
        return Origin.of(UUID.randomUUID().toString(), "test");
    }

    /** So many seconds after {@link #START}, where the fixture's clock begins. */
    public static Instant at(long seconds) {
        return START.plusSeconds(seconds);
    }

    public static GrantCredits grant(String id, long amount) {
        return grant(id, amount, Grant.DEFAULT_PRIORITY, null);
    }

    public static GrantCredits grant(String id, long amount, @Nullable Instant expiresAt) {
        return grant(id, amount, Grant.DEFAULT_PRIORITY, expiresAt);
    }

    public static GrantCredits grant(String id, long amount, int priority, @Nullable Instant expiresAt) {
        return new GrantCredits(ACCOUNT, newKey(), id, amount, expiresAt, priority, Category.PAID, null);
    }

    public static AuthorizeCredits authorize(String id, long amount) {
        return authorize(id, amount, AuthorizeCredits.DEFAULT_TTL_SECONDS);
    }

    public static AuthorizeCredits authorize(String id, long amount, int ttlSeconds) {
        return new AuthorizeCredits(ACCOUNT, newKey(), id, amount, ttlSeconds);
    }

    public static CaptureCredits capture(String id) {
        return new CaptureCredits(ACCOUNT, newKey(), id, null, true, Overage.REFUSE);
    }

    public static CaptureCredits capture(String id, long amount) {
        return new CaptureCredits(ACCOUNT, newKey(), id, amount, true, Overage.REFUSE);
    }

    public static CaptureCredits capturePart(String id, long amount) {
        return new CaptureCredits(ACCOUNT, newKey(), id, amount, false, Overage.REFUSE);
    }

    public static CaptureCredits captureUpTo(String id, long amount) {
        return new CaptureCredits(ACCOUNT, newKey(), id, amount, true, Overage.UP_TO_AVAILABLE);
    }

    public static ReleaseReservation release(String id) {
        return new ReleaseReservation(ACCOUNT, newKey(), id);
    }

    public static ExtendReservation extend(String id, long amount, @Nullable Integer ttlSeconds) {
        return new ExtendReservation(ACCOUNT, newKey(), id, amount, ttlSeconds);
    }

    public static ChargeCredits charge(String id, long amount) {
        return new ChargeCredits(ACCOUNT, newKey(), id, amount);
    }

    public static RefundCredits refund(String id, String approval) {
        return new RefundCredits(ACCOUNT, newKey(), id, null, new Approval(approval, "support"));
    }

    public static RefundCredits refund(String id, long amount, String approval) {
        return new RefundCredits(ACCOUNT, newKey(), id, amount, new Approval(approval, "support"));
    }

    public static RevokeGrant revoke(String id) {
        return new RevokeGrant(ACCOUNT, newKey(), id, null);
    }

    public static RevokeGrant revoke(String id, long amount) {
        return new RevokeGrant(ACCOUNT, newKey(), id, amount);
    }

    public static ReportUsage report(String id, Outcome outcome, @Nullable Long amount) {
        return new ReportUsage(ACCOUNT, newKey(), id, outcome, amount);
    }

    /** A report that states when it happened. */
    public static ReportUsage report(String id, Outcome outcome, @Nullable Long amount, Instant time) {
        return new ReportUsage(
                ACCOUNT, new Origin(newKey().idempotencyKey(), "test", null, Map.of(), time), id, outcome, amount);
    }

    /** The usage event that charges with no hold. */
    public static ReportUsage reportCharge(String id, long amount) {
        return new ReportUsage(ACCOUNT, newKey(), id, Outcome.COMPLETED, amount, null, true, null);
    }

    public static ChargeCredits chargeUpTo(String id, long amount) {
        return new ChargeCredits(ACCOUNT, newKey(), id, amount, Overage.UP_TO_AVAILABLE);
    }

    public static ChargeBackGrant chargeback(String id) {
        return new ChargeBackGrant(ACCOUNT, newKey(), id, null);
    }

    public static ChargeBackGrant chargeback(String id, long amount) {
        return new ChargeBackGrant(ACCOUNT, newKey(), id, amount);
    }

    public static ExtendGrant extendGrant(String id, @Nullable Instant expiresAt) {
        return new ExtendGrant(ACCOUNT, newKey(), id, expiresAt);
    }

    public static FreezeAccount freeze() {
        return new FreezeAccount(ACCOUNT, newKey(), true);
    }

    public static FreezeAccount unfreeze() {
        return new FreezeAccount(ACCOUNT, newKey(), false);
    }

    public static SetCreditLimit creditLimit(long amount) {
        return new SetCreditLimit(ACCOUNT, newKey(), amount);
    }

    public static GrantCredits scheduledGrant(String id, long amount, Instant startsAt, @Nullable Instant expiresAt) {
        return new GrantCredits(
                ACCOUNT, newKey(), id, amount, expiresAt, Grant.DEFAULT_PRIORITY, Category.PAID, null, startsAt, null);
    }

    public static GrantCredits restrictedGrant(
            String id, long amount, LabelFilter appliesTo, @Nullable Instant expiresAt) {
        return new GrantCredits(
                ACCOUNT, newKey(), id, amount, expiresAt, Grant.DEFAULT_PRIORITY, Category.PAID, null, null, appliesTo);
    }

    /** Picks the operations whose label with this key has one of the values. */
    public static LabelFilter where(String key, String... values) {
        return new LabelFilter(Map.of(key, List.of(values)));
    }

    /** The reservation or charge with one more label. */
    public static KeyedCommand.Labelled labelled(KeyedCommand.Labelled command, String key, String value) {
        Map<String, String> labels = new HashMap<>(command.labels());
        labels.put(key, value);
        return command.withLabels(labels);
    }

    public static AllowanceSample allowance(String id, long amount, Allowance.Period every) {
        return new AllowanceSample(id, amount, every);
    }

    public static ChangeAllowance changeAllowance(String id, long amount, @Nullable Long rolloverCap) {
        return new ChangeAllowance(ACCOUNT, newKey(), id, amount, rolloverCap, null);
    }

    public static EndAllowance endAllowance(String id, EndAllowance.When when) {
        return new EndAllowance(ACCOUNT, newKey(), id, when);
    }

    public static SetLimit limit(String id, long amount, SpendingLimit.Window every) {
        return limit(id, amount, every, null, null);
    }

    public static SetLimit limit(
            String id, long amount, SpendingLimit.Window every, @Nullable LabelFilter where, @Nullable String per) {
        return new SetLimit(ACCOUNT, newKey(), id, amount, every, Times.DEFAULT_ZONE, where, per);
    }

    public static RemoveLimit removeLimit(String id) {
        return new RemoveLimit(ACCOUNT, newKey(), id);
    }

    public static ExpireCredits expire() {
        return new ExpireCredits(ACCOUNT);
    }

    public static Allocation part(String grantId, long amount) {
        return new Allocation(grantId, amount);
    }
}
