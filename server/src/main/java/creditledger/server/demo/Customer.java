package creditledger.server.demo;

import creditledger.api.command.GrantCredits;
import creditledger.api.command.RevokeGrant;
import creditledger.api.value.Category;
import creditledger.api.value.Grant;
import creditledger.api.value.Origin;
import creditledger.api.value.Price;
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

/** What a company does over the month: it signs up, runs jobs, runs dry, pays, and now and then needs support. */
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
        this.jobs = new Jobs(company, timeline, random, this::ranDry);
    }

    void plan(Instant end) {
        Instant start = end.minus(Duration.ofDays(company.days())).minusSeconds(random.nextInt(40_000));
        timeline.at(start, () -> promote("trial", company.pack() / 2, Duration.ofDays(7), "Free trial"));
        timeline.at(start.plus(Duration.ofDays(2)), this::renewPlan);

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

    private void renewPlan() {
        grant(jobs.newId("invoice"), company.pack(), MONTH, 20, new Price(company.pack() * 4L, "USD"), "Monthly plan");
        timeline.after(MONTH.plusSeconds(2), this::renewPlan);
    }

    /** Buys a pack some hours after a decline, once somebody has noticed. */
    private void ranDry() {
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
        Origin billing = new Origin(id, "billing", reason, Map.of());
        timeline.send(new GrantCredits(account, billing, id, amount, expiry, priority, category, price));
    }

    /**
     * An invented customer of a product that processes media.
     *
     * @param jobsPerDay on a working day
     * @param jobSize what a job holds, give or take
     * @param pack the credits that it buys at a time
     * @param days how long it has been a customer
     */
    record Company(String account, String work, int jobsPerDay, int jobSize, int pack, int days) {
        static final List<Company> ALL = List.of(
                new Company("brindlewick-films", "Video render", 9, 60, 2_500, 36),
                new Company("quillmarrow-press", "Translation", 7, 14, 500, 36),
                new Company("oxbow-lantern", "Transcription", 6, 25, 1_000, 35),
                new Company("tessaloom", "Image batch", 5, 8, 500, 35),
                new Company("harborlark-audio", "Voice-over", 4, 40, 1_000, 34),
                new Company("mossgrid-maps", "Tile export", 3, 90, 2_000, 33),
                new Company("pellucid-owl", "Document scan", 3, 6, 200, 24),
                new Company("fernhollow-games", "Texture upscale", 4, 18, 500, 15),
                new Company("cinderfinch", "Subtitles", 2, 7, 200, 6));
    }
}
