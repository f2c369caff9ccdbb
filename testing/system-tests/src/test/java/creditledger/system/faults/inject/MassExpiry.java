package creditledger.system.faults.inject;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Database;
import creditledger.system.faults.history.Command;
import creditledger.system.faults.history.Command.Kind;
import creditledger.system.faults.history.Reply;
import creditledger.system.faults.history.RetryingSender;
import creditledger.system.faults.rig.Member;
import creditledger.system.faults.rig.Wait;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Many holds, in the long round as many as an account may have, fall due together, and other accounts are served while that is recorded. */
final class MassExpiry {
    private static final int MOST_HOLDS = 100_000;
    private static final int BATCH = 1_000;

    /** One hold in so many is placed first, to learn how long all will take. */
    private static final int TRIAL = 10;

    private final FaultContext context;
    private final int holds;
    private final String account;
    private final RetryingSender sender;

    private MassExpiry(FaultContext context) {
        this.context = context;
        this.holds = context.isLong() ? MOST_HOLDS : MOST_HOLDS / 10;
        this.account = context.newName("mass");
        this.sender = context.sender().via(context.anyCommandNode().client());
    }

    /** If the machine slows down so that some expire before the last is placed, it starts again with more time. */
    static void inject(FaultContext context) throws SQLException {
        for (int margin = 1; ; margin *= 2) {
            MassExpiry expiry = new MassExpiry(context);
            Instant due = expiry.placeHolds(margin);
            if (expiry.held(context.topology().ledger()) == expiry.holds) {
                Wait.millis(Math.max(0, Duration.between(Instant.now(), due).toMillis()));
                expiry.serveOthersUntilAllHaveExpired(due);
                return;
            }
        }
    }

    private Instant placeHolds(int margin) {
        sender.send(Command.of(Kind.GRANTED, account, "pay", holds));
        Instant start = Instant.now();
        send(0, holds / TRIAL, hold -> Command.of(Kind.RESERVED, account, hold, 1));
        Instant due = Instant.now().plus(Duration.between(start, Instant.now()).multipliedBy(TRIAL + 5L * margin));
        send(
                0,
                holds / TRIAL,
                hold -> Command.of(Kind.EXTENDED, account, hold, 0).lasting(secondsUntil(due)));
        send(
                holds / TRIAL,
                holds,
                hold -> Command.of(Kind.RESERVED, account, hold, 1).lasting(secondsUntil(due)));
        return due;
    }

    private void send(int from, int to, Function<String, Command> command) {
        for (int first = from; first < to; first += BATCH) {
            List<Command> batch = IntStream.range(first, first + BATCH)
                    .mapToObj(n -> command.apply("h" + n))
                    .toList();
            assertThat(sender.send(batch).values()).allMatch(Reply::accepted);
        }
    }

    private static int secondsUntil(Instant due) {
        return (int) Math.max(1, Duration.between(Instant.now(), due).toSeconds() + 1);
    }

    private void serveOthersUntilAllHaveExpired(Instant due) throws SQLException {
        Database ledger = context.topology().ledger();

        Set<Long> heldBetweenWrites = new HashSet<>();
        List<Long> millis = new ArrayList<>();
        Wait.until("every hold has expired", () -> {
            for (Member node : context.topology().commandNodes) {
                long start = System.nanoTime();
                context.awaitService(node);
                millis.add(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
            }
            heldBetweenWrites.add(held(ledger));
            return heldBetweenWrites.contains(0L);
        });
        assertThat(heldBetweenWrites).anyMatch(held -> held > 0 && held < holds);
        Collections.sort(millis);
        System.out.printf(
                Locale.ROOT,
                "  %,d holds expired in %d s; %d writes to others took %d ms at the median and %d at most%n",
                holds,
                Duration.between(due, Instant.now()).toSeconds(),
                millis.size(),
                millis.get(millis.size() / 2),
                Collections.max(millis));
    }

    private long held(Database ledger) throws SQLException {
        return ledger.number(
                "select payload::json #>> '{balance,1}' from ledger.event where account = ? order by sequence desc limit 1",
                account);
    }
}
