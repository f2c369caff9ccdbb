package creditledger.benchmark.work;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.stream.Stream;

/** The usual work: authorize 7 credits on some account, and once that is answered, capture 5 of them. */
public final class Cycle {
    /** Keeps ids apart from those of earlier runs on the same data. */
    public static final String RUN = UUID.randomUUID().toString().substring(0, 6);

    private static final int ONE_IN = 20;

    private final Accounts accounts;
    private final Deque<Command> followUps = new ArrayDeque<>();
    private final SplittableRandom random = new SplittableRandom();
    private long made;

    private Cycle(Accounts accounts) {
        this.accounts = accounts;
    }

    public static Stream<Command> over(Accounts accounts) {
        return Stream.generate(new Cycle(accounts)::next);
    }

    /** One command in 20 is declined, and one in 20 of the rest is sent again after its answer. */
    public static Stream<Command> withRetriesAndDeclines(Accounts accounts) {
        return Stream.generate(new Cycle(accounts)::nextTroubled);
    }

    private Command next() {
        if (!followUps.isEmpty()) {
            return followUps.pop();
        }
        int account = accounts.number().get();
        String name = accounts.prefix() + account;
        String id = newId(account);
        return Command.authorize(name, id, 7).andThen(() -> followUps.push(Command.capture(name, id, 5)));
    }

    private Command nextTroubled() {
        if (random.nextInt(ONE_IN) == 0) {
            return Command.overspend(accounts.pick(), newId(0));
        }
        Command command = next();
        return random.nextInt(ONE_IN) != 0
                ? command
                : command.andThen(() -> {
                    command.then().run();
                    followUps.push(command.retry());
                });
    }

    private String newId(int account) {
        made++;
        return "o" + account + "-" + RUN + "-" + random.nextInt(1_000_000_000) + "-" + made;
    }
}
