package creditledger.command.writer;

import static creditledger.sample.Sample.where;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.AuthorizeCredits;
import creditledger.api.command.CaptureCredits;
import creditledger.api.command.ChangeAllowance;
import creditledger.api.command.ChargeBackGrant;
import creditledger.api.command.ChargeCredits;
import creditledger.api.command.EndAllowance;
import creditledger.api.command.ExtendGrant;
import creditledger.api.command.GrantCredits;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.Overage;
import creditledger.api.command.RefundCredits;
import creditledger.api.command.ReleaseReservation;
import creditledger.api.command.RemoveLimit;
import creditledger.api.command.ReportUsage;
import creditledger.api.command.RevokeGrant;
import creditledger.api.command.SetLimit;
import creditledger.api.command.StartAllowance;
import creditledger.api.value.Allowance.Period;
import creditledger.api.value.Approval;
import creditledger.api.value.Category;
import creditledger.api.value.LabelFilter;
import creditledger.api.value.Origin;
import creditledger.api.value.Price;
import creditledger.api.value.SpendingLimit;
import creditledger.api.value.SpendingLimit.Window;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** {@link RandomCommands} with allowances, later starts, labels, restrictions and limits among them. */
final class RandomPlans {
    /**
     * Among these, clocks change at midnight, by half an hour and by two hours. They are listed because the JDK's own list
     * grows, and a seed must give the same run on every JDK.
     */
    private static final List<String> ZONES = List.of(
            "UTC",
            "America/New_York",
            "America/Havana",
            "America/Santiago",
            "America/St_Johns",
            "America/Nuuk",
            "Europe/London",
            "Africa/Casablanca",
            "Antarctica/Troll",
            "Asia/Kathmandu",
            "Australia/Lord_Howe",
            "Pacific/Chatham",
            "Pacific/Kiritimati",
            "Pacific/Pago_Pago");

    private static final LabelFilter[] FILTERS = {
        null,
        null,
        null,
        where("product", "image"),
        where("product", "image", "video"),
        new LabelFilter(Map.of("product", List.of("video"), "member", List.of("ann", "bob")))
    };

    private final Random random;
    private final String account;
    private final CreditModel model;
    private final RandomCommands usual;
    private final int tickSeconds;
    private final Period[] periods;
    private final Map<String, SetLimit> limits = new HashMap<>();
    private int made;
    private int plans;

    RandomPlans(Random random, String account, CreditModel model, int tickSeconds, Period... periods) {
        this.random = random;
        this.account = account;
        this.model = model;
        this.usual = new RandomCommands(random, account, tickSeconds);
        this.tickSeconds = tickSeconds;
        this.periods = periods;
    }

    AccountCommand next(Instant now) {
        Origin origin = Origin.of("plan-key-" + ++made, "test");
        String plan = "plan." + (plans - random.nextInt(2));
        Long maybe = random.nextBoolean() ? Long.valueOf(1 + random.nextInt(9)) : null;
        if (model.heldOver().isPresent() && random.nextInt(8) == 0) {
            String hold = model.heldOver().orElseThrow();
            return random.nextInt(3) == 0
                    ? new ReleaseReservation(account, origin, hold)
                    : new CaptureCredits(account, origin, hold, 1L, random.nextBoolean(), Overage.REFUSE);
        }
        return switch (random.nextInt(50)) {
            case 0, 1 ->
                model.liveAllowances().size() < 3 ? allowance(origin, now) : end(origin, pick(model.liveAllowances()));
            case 2 -> random.nextBoolean() ? end(origin, plan) : allowance(origin, now);
            case 3 ->
                new ChangeAllowance(
                        account,
                        origin,
                        plan,
                        maybe,
                        random.nextBoolean() ? Long.valueOf(random.nextInt(12)) : null,
                        null);
            case 4 -> new RevokeGrant(account, origin, model.someGrant(random), maybe);
            case 5 ->
                random.nextInt(3) > 0
                        ? new ChargeBackGrant(account, origin, model.someGrant(random), maybe)
                        : new ExtendGrant(account, origin, model.someGrant(random), ticksFrom(now));
            case 6, 7 -> limit(origin, "cap-" + random.nextInt(3));
            case 8 ->
                new RefundCredits(account, origin, model.widestSpender(), null, new Approval("ok-" + made, "support"));
            case 9, 10 ->
                dressed(
                        new AuthorizeCredits(
                                account,
                                origin,
                                "long-" + made,
                                1 + random.nextInt(12),
                                (4 + random.nextInt(5)) * tickSeconds),
                        now);
            case 11 -> dressed(new ChargeCredits(account, origin, "wide-" + made, 20, Overage.UP_TO_AVAILABLE), now);
            default -> dressed(usual.next(now, model.lines.size()), now);
        };
    }

    private AccountCommand allowance(Origin origin, Instant now) {
        ZoneId zone = ZoneId.of(pick(ZONES));
        LocalDate day = LocalDate.ofInstant(now, zone);
        LocalDate first = switch (random.nextInt(3)) {
            case 0 -> day.plusDays(random.nextInt(4) - 1L);
            case 1 -> day.withDayOfMonth(1).minusDays(1 + random.nextInt(3));
            default -> pick(List.of(LocalDate.of(2028, 2, 29), LocalDate.of(2029, 1, 31)));
        };
        // The small hours are those that a change of the clocks skips or repeats.
        Instant start = first.atTime(random.nextInt(4), 30 * random.nextInt(2))
                .atZone(zone)
                .toInstant();
        plans += random.nextInt(10) == 0 ? 0 : 1;
        return new StartAllowance(
                account,
                origin,
                "plan." + plans,
                1 + random.nextInt(12),
                pick(periods),
                random.nextInt(4) == 0 ? null : start,
                zone.getId(),
                random.nextInt(3) == 0 ? Integer.valueOf(1 + random.nextInt(12)) : null,
                random.nextInt(15),
                48 + random.nextInt(3),
                Category.PAID,
                new Price(random.nextInt(1_000), "EUR"),
                pick(FILTERS));
    }

    private AccountCommand end(Origin origin, String plan) {
        return new EndAllowance(account, origin, plan, pick(EndAllowance.When.values()));
    }

    private AccountCommand limit(Origin origin, String id) {
        if (random.nextInt(4) == 0) {
            return new RemoveLimit(account, origin, id);
        }
        if (!limits.containsKey(id) || random.nextBoolean()) {
            limits.put(
                    id,
                    new SetLimit(
                            account,
                            origin,
                            id,
                            0,
                            pick(Window.values()),
                            pick(ZONES),
                            pick(FILTERS),
                            random.nextBoolean() ? "member" : null));
        }
        SetLimit like = limits.get(id);
        int length = List.of(SpendingLimit.Window.values()).indexOf(like.every());
        long amount = (1L + random.nextInt(12)) * (1 + length * length);
        return new SetLimit(account, origin, id, amount, like.every(), like.timeZone(), like.where(), like.per());
    }

    /** Gives a grant a start and a restriction, and an operation labels. */
    private AccountCommand dressed(AccountCommand command, Instant now) {
        if (command instanceof GrantCredits grant) {
            return new GrantCredits(
                    account,
                    grant.origin(),
                    grant.operationId(),
                    grant.amount(),
                    grant.expiresAt(),
                    grant.priority(),
                    grant.category(),
                    null,
                    random.nextInt(3) == 0 ? ticksFrom(now) : null,
                    pick(FILTERS));
        }
        boolean opens = command instanceof AuthorizeCredits
                || command instanceof ChargeCredits
                || (command instanceof ReportUsage usage && usage.charge());
        if (!opens) {
            return command;
        }
        Map<String, String> labels = new HashMap<>(Map.of(
                "member", pick(List.of("ann", "bob", "")), "product", pick(List.of("image", "video", "video", ""))));
        labels.values().removeIf(String::isEmpty);
        return ((KeyedCommand.Labelled) command).withLabels(labels);
    }

    private Instant ticksFrom(Instant now) {
        return now.plusSeconds((random.nextInt(5) - 1L) * tickSeconds);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private <T> T pick(T[] choices) {
        return choices[random.nextInt(choices.length)];
    }
}
