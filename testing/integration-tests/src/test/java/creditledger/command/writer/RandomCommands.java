package creditledger.command.writer;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.AuthorizeCredits;
import creditledger.api.command.CaptureCredits;
import creditledger.api.command.ChargeBackGrant;
import creditledger.api.command.ChargeCredits;
import creditledger.api.command.ExpireCredits;
import creditledger.api.command.ExtendGrant;
import creditledger.api.command.ExtendReservation;
import creditledger.api.command.FreezeAccount;
import creditledger.api.command.GrantCredits;
import creditledger.api.command.Overage;
import creditledger.api.command.RefundCredits;
import creditledger.api.command.ReleaseReservation;
import creditledger.api.command.ReportUsage;
import creditledger.api.command.RevokeGrant;
import creditledger.api.command.SetCreditLimit;
import creditledger.api.value.Approval;
import creditledger.api.value.Category;
import creditledger.api.value.Origin;
import creditledger.api.value.Outcome;
import java.time.Instant;
import java.util.Random;

/** Commands of every kind on a few recent ids, so that they often meet. */
final class RandomCommands {
    private final Random random;
    private final String account;
    private final int tickSeconds;
    private int made;

    RandomCommands(Random random, String account) {
        this(random, account, 1);
    }

    /** Holds and grants last up to eight ticks. */
    RandomCommands(Random random, String account, int tickSeconds) {
        this.tickSeconds = tickSeconds;
        this.random = random;
        this.account = account;
    }

    AccountCommand next(Instant now, int entries) {
        Origin origin = Origin.of("key-" + ++made, "test");
        String job = "job-" + Math.max(0, made / 12 - random.nextInt(4));
        String grant = "pay-" + Math.max(0, made / 8 - random.nextInt(4));
        long amount = 1L + random.nextInt(9);
        Long maybe = random.nextBoolean() ? amount : null;
        int seconds = (1 + random.nextInt(8)) * tickSeconds;
        Long attempt = random.nextInt(4) == 0 ? Long.valueOf(entries - random.nextInt(4)) : null;
        return switch (random.nextInt(30)) {
            case 0, 1, 2, 3 ->
                new GrantCredits(
                        account,
                        origin,
                        grant,
                        amount,
                        random.nextInt(3) == 0 ? null : now.plusSeconds(seconds - (long) tickSeconds),
                        49 + random.nextInt(3),
                        Category.PAID,
                        null);
            case 4, 5, 6, 7 -> new AuthorizeCredits(account, origin, job, amount, seconds);
            case 8, 9, 10 ->
                new CaptureCredits(
                        account,
                        origin,
                        job,
                        maybe == null ? null : maybe / 2,
                        random.nextBoolean(),
                        pick(Overage.values()));
            case 11 -> new ReleaseReservation(account, origin, job, attempt);
            case 12, 13 ->
                new ExtendReservation(account, origin, job, amount / 2, random.nextBoolean() ? seconds : null);
            case 14 -> new ChargeCredits(account, origin, job, amount, pick(Overage.values()));
            case 15, 16 ->
                new RefundCredits(
                        account,
                        origin,
                        job,
                        maybe == null ? null : 1 + maybe / 4,
                        new Approval("ok-" + random.nextInt(3), "support"));
            case 17 ->
                new RevokeGrant(
                        account,
                        origin,
                        random.nextInt(4) == 0 ? "_refund." + (entries - random.nextInt(5)) : grant,
                        maybe);
            case 18, 21, 22 ->
                new ReportUsage(account, origin, job, pick(Outcome.values()), maybe, attempt, false, null);
            case 19 -> new ExpireCredits(account);
            case 20 -> new RevokeGrant(account, origin, grant, null);
            case 23 -> new ReportUsage(account, origin, job, Outcome.COMPLETED, amount, null, true, null);
            case 24, 25 -> new ChargeBackGrant(account, origin, grant, maybe == null ? null : 1 + maybe / 3);
            case 26 ->
                new ExtendGrant(
                        account, origin, grant, maybe == null ? null : now.plusSeconds(seconds - (long) tickSeconds));
            case 27 -> new FreezeAccount(account, origin, random.nextInt(5) == 0);
            case 28 -> new SetCreditLimit(account, origin, maybe == null ? 0 : amount * 2);
            default -> new RefundCredits(account, origin, job, null, new Approval("all", "support"));
        };
    }

    private <T> T pick(T[] choices) {
        return choices[random.nextInt(choices.length)];
    }
}
