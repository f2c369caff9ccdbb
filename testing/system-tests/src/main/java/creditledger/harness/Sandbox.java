package creditledger.harness;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The jar's sandbox, whose clock stands still until a test moves it. */
public record Sandbox(Node node) implements AutoCloseable {
    private static final Pattern FOLDER = Pattern.compile("Its data is in (.+), and is deleted");

    private static @Nullable Sandbox shared;

    public static Sandbox start(String name) {
        return new Sandbox(Node.named(name).arguments("sandbox").start());
    }

    /**
     * One sandbox for the tests that need only move forward from wherever its clock is. Each ends the daily allowances
     * that it starts, or every later move would stop at them.
     */
    public static synchronized Sandbox shared() {
        if (shared == null) {
            shared = start("shared-sandbox");
        }
        return shared;
    }

    public Client client() {
        return node.client();
    }

    public Account newAccount() {
        return client().newAccount();
    }

    public Instant now() {
        return Instant.parse(client().read("/v1/clock").text("now"));
    }

    /** Returns once all that fell due is in the query tables, and periods that have ended can be closed. */
    public Instant advanceTo(Instant time) {
        return Instant.parse(client().post("/v1/clock", Json.object("now", time.toString()))
                .expect(200)
                .text("now"));
    }

    public Instant advance(Duration duration) {
        return advanceTo(now().plus(duration));
    }

    /** Moves to the start of the next year in UTC, so that a test can count on the calendar, and returns that year. */
    public int advanceToNewYear() {
        int year = now().atZone(ZoneOffset.UTC).getYear() + 1;
        advanceTo(Instant.parse(year + "-01-01T00:00:00Z"));
        return year;
    }

    public Path folder() {
        return Path.of(
                FOLDER.matcher(node.log()).results().findFirst().orElseThrow().group(1));
    }

    /** The sandbox's database, as its owner. */
    public Database database() {
        return Database.describedIn(folder().resolve("database.properties"));
    }

    /** The sandbox's database, as a reporting tool. */
    public Database reporting() {
        return Database.describedIn(folder().resolve("reporting.properties"));
    }

    @Override
    public void close() {
        node.stop();
    }
}
