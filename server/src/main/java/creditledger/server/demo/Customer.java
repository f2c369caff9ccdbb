package creditledger.server.demo;

import creditledger.api.command.GrantCredits;
import creditledger.api.command.RevokeGrant;
import creditledger.api.command.SetLimit;
import creditledger.api.command.StartAllowance;
import creditledger.api.value.Allowance;
import creditledger.api.value.Category;
import creditledger.api.value.Grant;
import creditledger.api.value.LabelFilter;
import creditledger.api.value.Origin;
import creditledger.api.value.Price;
import creditledger.api.value.SpendingLimit;
import creditledger.api.value.Times;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a company does over the month: it signs up, subscribes, runs jobs, buys more credits, and sometimes needs support. */
final class Customer {
    private static final Duration MONTH = Duration.ofDays(30);

    private final Company company;
    private final String account;
    private final Timeline timeline;
    private final Random random;
    private final Jobs jobs;
    private boolean paying;

    Customer(Company company, Timeline timeline) {
        this.company = company;
        this.account = company.account();
        this.timeline = timeline;
        this.random = new Random(account.hashCode());
        this.jobs = new Jobs(company, timeline, random, this::buyPackLater);
    }

    void plan(Instant end) {
        Instant start = end.minus(Duration.ofDays(company.days())).minusSeconds(random.nextInt(40_000));
        timeline.at(start, () -> promote("trial", company.pack() / 2, Duration.ofDays(7), "Free trial"));
        timeline.at(start.plus(Duration.ofDays(2)), this::subscribe);
        if (company.members() > 0) {
            timeline.at(start, this::capEachMember);
            timeline.at(end.minus(Duration.ofDays(9)), this::promoteTheLargeModel);
        }

        if (company.days() % 5 == 0) {
            timeline.at(end.minus(Duration.ofDays(5)), this::grantTwiceByMistake);
        }
        timeline.at(
                end.minusSeconds(90_000 + random.nextInt(90_000)),
                () -> promote("goodwill", company.pack() / 4, Duration.ofDays(14), "For the slow queue"));
        Stream.iterate(start, end::isAfter, day -> day.plus(Duration.ofDays(1))).forEach(this::planDay);
        timeline.at(end.minusSeconds(600 + random.nextInt(20_000)), jobs::startLongJob);
    }

    private void planDay(Instant day) {
        boolean weekend = day.atOffset(ZoneOffset.UTC).getDayOfWeek().compareTo(DayOfWeek.SATURDAY) >= 0;
        long count = Math.round(company.jobsPerDay() * (weekend ? 0.4 : 1) * random.nextDouble(0.6, 1.4));
        random.longs(count, 1, 86_400_000).forEach(millis -> timeline.at(day.plusMillis(millis), jobs::start));
    }

    /** Some pay for a year up front, at the price of ten months. The others pay by the month, and carry half over. */
    private void subscribe() {
        boolean annual = company.days() % 3 == 0 && company.members() == 0;
        String id = annual ? "annual" : "monthly";
        Price price = new Price(company.pack() * 4L * (annual ? 10 : 1), "USD");
        timeline.send(new StartAllowance(
                account,
                billing(id, annual ? "Annual plan" : "Monthly plan"),
                id,
                company.pack(),
                Allowance.Period.MONTH,
                null,
                Times.DEFAULT_ZONE,
                annual ? 12 : null,
                annual ? 0 : company.pack() / 2,
                20,
                Category.PAID,
                price,
                null));
    }

    private void capEachMember() {
        Origin owner = new Origin("seats", "web-backend", "A daily cap for each member", Map.of());
        timeline.send(new SetLimit(
                account,
                owner,
                "seats",
                company.jobSize() * 4L,
                SpendingLimit.Window.DAY,
                Times.DEFAULT_ZONE,
                null,
                "member"));
    }

    private void promoteTheLargeModel() {
        timeline.send(new GrantCredits(
                account,
                billing("large-model", "To try the large model"),
                "large-model",
                company.pack() / 2,
                timeline.now().plus(MONTH).truncatedTo(ChronoUnit.MILLIS),
                10,
                Category.PROMOTIONAL,
                null,
                null,
                LabelFilter.of(Map.of("model", List.of("large")))));
    }

    /** Buys a pack some hours after a decline, once somebody has noticed. */
    private void buyPackLater() {
        if (!paying) {
            paying = true;
            timeline.after(Duration.ofMinutes(random.nextInt(60, 700)), this::buyPack);
        }
    }

    private String buyPack() {
        paying = false;
        String payment = jobs.newId("pay");
        grant(payment, company.pack(), null, Grant.DEFAULT_PRIORITY, new Price(company.pack() * 5L, "USD"), "Top-up");
        return payment;
    }

    private void grantTwiceByMistake() {
        buyPack();
        String second = buyPack();
        Origin support = new Origin(second, "support", "The card was charged twice", Map.of());
        timeline.after(Duration.ofHours(7), () -> timeline.send(new RevokeGrant(account, support, second, null)));
    }

    private void promote(String id, long amount, Duration lifetime, String reason) {
        grant(id, amount, lifetime, 10, null, reason);
    }

    private void grant(
            String id, long amount, @Nullable Duration lifetime, int priority, @Nullable Price price, String reason) {
        Instant expiry = lifetime == null ? null : timeline.now().plus(lifetime).truncatedTo(ChronoUnit.MILLIS);
        Category category = price == null ? Category.PROMOTIONAL : Category.PAID;
        timeline.send(new GrantCredits(account, billing(id, reason), id, amount, expiry, priority, category, price));
    }

    private static Origin billing(String key, String reason) {
        return new Origin(key, "billing", reason, Map.of());
    }

    /**
     * An invented customer of a product that processes media.
     *
     * @param jobsPerDay on a working day
     * @param jobSize what a job holds, give or take
     * @param pack the credits that it buys at a time
     * @param days how long it has been a customer
     * @param members the size of its team, or 0 if its jobs have no labels
     */
    record Company(String account, String work, int jobsPerDay, int jobSize, int pack, int days, int members) {
        static final List<Company> ALL = List.of(
                new Company("brindlewick-films", "Video render", 9, 60, 2_500, 36, 4),
                new Company("quillmarrow-press", "Translation", 7, 14, 500, 36, 0),
                new Company("oxbow-lantern", "Transcription", 6, 25, 1_000, 35, 3),
                new Company("tessaloom", "Image batch", 5, 8, 500, 35, 0),
                new Company("harborlark-audio", "Voice-over", 4, 40, 1_000, 34, 0),
                new Company("mossgrid-maps", "Tile export", 3, 90, 2_000, 33, 0),
                new Company("pellucid-owl", "Document scan", 3, 6, 200, 24, 0),
                new Company("fernhollow-games", "Texture upscale", 4, 18, 500, 15, 5),
                new Company("cinderfinch", "Subtitles", 2, 7, 200, 6, 0));
    }
}
