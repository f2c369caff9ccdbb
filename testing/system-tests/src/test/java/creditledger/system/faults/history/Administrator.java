package creditledger.system.faults.history;

import creditledger.harness.Together;
import creditledger.system.faults.history.Command.Kind;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.function.Supplier;

/**
 * A client that sells plans and changes the terms of accounts while other clients spend from them. What it starts, it follows
 * up some seconds later. Allowances start almost a day ago, so that their first period ends within seconds.
 */
final class Administrator {
    private static final int FOLLOW_UPS = 40;
    private static final Map<String, List<String>> IMAGES = Map.of("product", List.of("image"));

    private final RetryingSender sender;
    private final List<String> accounts;
    private final Random random;
    private final Queue<Supplier<Command>> later = new ArrayDeque<>();
    private final List<Command> removedLimits = new ArrayList<>();
    private int rounds;

    Administrator(RetryingSender sender, List<String> accounts, long seed) {
        this.sender = sender;
        this.accounts = accounts;
        this.random = new Random(seed);
    }

    void round() {
        String account = accounts.get(random.nextInt(accounts.size()));
        String id = "a-" + ++rounds;
        send(
                switch (rounds % 10) {
                    case 0, 1 -> disputedGrant(account, id);
                    case 2 -> expiringGrant(account, id);
                    case 3 -> Command.onAccount(Kind.CREDIT_LIMIT_SET, account, id, 10L * random.nextInt(6));
                    case 4 ->
                        random.nextInt(3) == 0 ? freeze(account, id) : Command.onAccount(Kind.UNFROZEN, account, id, 0);
                    case 5 -> Command.of(Kind.GRANTED, account, id, 8).with("starts_at", soon().toString());
                    case 6 -> Command.of(Kind.GRANTED, account, id, 8).with("applies_to", IMAGES);
                    case 7 -> limit(account, id);
                    default -> allowance(account, id);
                });
        while (later.size() > FOLLOW_UPS) {
            Command followUp = later.remove().get();
            send(followUp);
            if (followUp.kind() == Kind.LIMIT_REMOVED) {
                removedLimits.add(followUp);
            }
        }
        // A limit that a restore has brought back would stop its account for the rest of the round.
        removedLimits.stream()
                .filter(removal -> !sender.history().knows(removal))
                .forEach(sender::send);
    }

    private Command disputedGrant(String account, String id) {
        Kind kind = random.nextInt(4) == 0 ? Kind.REVOKED : Kind.CHARGED_BACK;
        later.add(() -> Command.of(kind, account, id, 4L * random.nextInt(3)));
        return Command.of(Kind.GRANTED, account, id, 10);
    }

    /** It is spent last, so that some of it is left to expire. */
    private Command expiringGrant(String account, String id) {
        later.add(() -> Command.of(Kind.GRANT_EXTENDED, account, id, 0).with("expires_at", soon().toString()));
        return Command.of(Kind.GRANTED, account, id, 30)
                .with("priority", 100)
                .with(
                        "expires_at",
                        soon().plusSeconds(random.nextBoolean() ? 0 : 86_400).toString());
    }

    private Command freeze(String account, String id) {
        later.add(() -> Command.onAccount(Kind.UNFROZEN, account, id + "-end", 0));
        return Command.onAccount(Kind.FROZEN, account, id, 0);
    }

    private Command limit(String account, String id) {
        later.add(() -> Command.of(Kind.LIMIT_REMOVED, account, id, 0));
        Command limit = Command.of(Kind.LIMIT_SET, account, id, 10 + random.nextInt(100))
                .with("every", "hour");
        return random.nextBoolean() ? limit.with("where", IMAGES) : limit.with("per", "member");
    }

    private Command allowance(String account, String id) {
        Command start = Command.of(Kind.ALLOWANCE_STARTED, account, id, 6)
                .with("every", "day")
                .with("starts_at", soon().minus(1, ChronoUnit.DAYS).toString())
                .with("rollover_cap", random.nextInt(5))
                .with("priority", random.nextInt(101));
        boolean soldWhole = random.nextInt(3) == 0;
        if (!soldWhole) {
            later.add(() -> Command.of(Kind.ALLOWANCE_CHANGED, account, id, 7));
        }
        later.add(() -> Command.of(Kind.ALLOWANCE_ENDED, account, id, 0).with("when", "now"));
        return soldWhole ? start.with("periods", 3) : random.nextBoolean() ? start.with("applies_to", IMAGES) : start;
    }

    private Instant soon() {
        return Instant.ofEpochMilli(System.currentTimeMillis() + 300 + random.nextInt(2_000));
    }

    /** Half of the commands race a copy of themselves, with the same key or another. */
    private void send(Command command) {
        List<Command> rivals = switch (random.nextInt(4)) {
            case 0 -> List.of(command, command);
            case 1 -> List.of(command, command.underAnotherKey());
            default -> List.of(command);
        };
        Together.run(rivals.size(), which -> sender.send(rivals.get(which)));
    }
}
