package creditledger.system.faults.history;

import creditledger.harness.Together;
import creditledger.system.faults.history.Command.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/**
 * A client that takes jobs from opening to refund, on accounts that it tops up too little. Beside its commands go
 * rivals: the same again, the same under another key, a contradiction, or one from long ago.
 */
final class SpendingClient {
    private static final int MEMORY = 100;
    private static final List<Map<String, String>> LABELS = List.of(
            Map.of("member", "m1", "product", "image"),
            Map.of("member", "m2", "product", "image"),
            Map.of("member", "m1", "product", "text"),
            Map.of("product", "text"));

    private final String name;
    private final RetryingSender sender;
    private final List<String> accounts;
    private final int jobsAtOnce;
    private final Random random;
    private final List<Command> old = new ArrayList<>();
    private int jobs;

    SpendingClient(String name, RetryingSender sender, List<String> accounts, int jobsAtOnce, long seed) {
        this.name = name;
        this.sender = sender;
        this.accounts = accounts;
        this.jobsAtOnce = jobsAtOnce;
        this.random = new Random(seed);
    }

    /** It leaves no hold open but those that expire within seconds. */
    void round() {
        List<List<Command>> steps =
                Stream.<List<Command>>generate(ArrayList::new).limit(3).toList();
        for (int i = 0; i < jobsAtOnce; i++) {
            plan(accounts.get(random.nextInt(accounts.size())), name + "-" + ++jobs, steps);
        }
        steps.stream().filter(step -> !step.isEmpty()).forEach(this::send);
        if (oneIn(4)) {
            buyAndSpendAtOnce(accounts.get(random.nextInt(accounts.size())), name + "-" + ++jobs);
        }
    }

    /** Only the reservation can be declined, so a copy that arrives late is answered as the first was. */
    private void buyAndSpendAtOnce(String account, String job) {
        int amount = 1 + random.nextInt(20);
        List<Command> batch = List.of(
                Command.of(Kind.GRANTED, account, job, 5),
                labelled(Command.of(Kind.RESERVED, account, job, amount)),
                Command.of(Kind.CAPTURED, account, job, amount));
        Together.run(oneIn(4) ? 2 : 1, copy -> {
            sender.sendAtomically(batch);
            return copy;
        });
    }

    private void plan(String account, String job, List<List<Command>> steps) {
        if (oneIn(8)) {
            steps.get(0).add(Command.of(Kind.GRANTED, account, job, 19));
        }
        int amount = 1 + random.nextInt(10);
        int cost = 1 + random.nextInt(amount);
        if (oneIn(5)) {
            steps.get(0).add(labelled(charge(account, job, cost)));
        } else {
            boolean brief = oneIn(10);
            Command reserve = labelled(Command.of(Kind.RESERVED, account, job, amount));
            steps.get(0).add(brief ? reserve.lasting(1) : reserve);
            if (oneIn(100)) {
                // It overtakes the reservation, and is parked.
                steps.get(0).add(Command.usage(Kind.USAGE_OVER_HTTP, "completed", account, job, cost));
            } else if (!brief || oneIn(2)) {
                steps.get(1).add(ending(account, job, cost));
            }
        }
        if (oneIn(8)) {
            steps.get(2).add(Command.of(Kind.REFUNDED, account, job, 1 + random.nextInt(cost)));
        }
    }

    private Command charge(String account, String job, int cost) {
        return switch (random.nextInt(8)) {
            case 0 -> Command.usage(Kind.USAGE_OVER_HTTP, "charged", account, job, cost);
            case 1 -> Command.of(Kind.CHARGED, account, job, cost).with("overage", "up_to_available");
            default -> Command.of(Kind.CHARGED, account, job, cost);
        };
    }

    private Command ending(String account, String job, int cost) {
        return switch (random.nextInt(32)) {
            case 0 -> Command.usage(Kind.USAGE_OVER_HTTP, "failed", account, job, 0);
            case 1, 2 -> Command.usage(Kind.USAGE_OVER_HTTP, "completed", account, job, cost + 2);
            case 3, 4, 5 -> Command.of(Kind.RELEASED, account, job, 0);
            default -> Command.of(Kind.CAPTURED, account, job, cost);
        };
    }

    private Command labelled(Command opening) {
        return oneIn(2) ? opening.with("labels", LABELS.get(random.nextInt(LABELS.size()))) : opening;
    }

    /** A batch's rivals mostly ride in it, because every race that is lost costs a node its cached accounts. */
    private void send(List<Command> commands) {
        List<Command> rivals = commands.stream()
                .filter(command -> oneIn(jobsAtOnce == 1 ? 2 : 10))
                .map(this::rivalOf)
                .toList();
        if (!rivals.isEmpty() && (jobsAtOnce == 1 || oneIn(10))) {
            Together.run(2, which -> sender.send(which == 0 ? commands : rivals));
        } else {
            sender.send(Stream.concat(commands.stream(), rivals.stream()).toList());
        }
        old.add(commands.get(0));
        if (old.size() > MEMORY) {
            old.remove(random.nextInt(MEMORY));
        }
    }

    private Command rivalOf(Command command) {
        return switch (random.nextInt(4)) {
            case 0 -> command;
            case 1 -> command.underAnotherKey();
            case 2 -> contradictionOf(command);
            default -> fromLongAgo().orElse(command);
        };
    }

    private static Command contradictionOf(Command command) {
        return switch (command.kind()) {
            case CAPTURED -> Command.of(Kind.RELEASED, command.account(), command.operation(), 0);
            case REFUNDED -> command.approvedAgain();
            default -> command.underAnotherKey();
        };
    }

    private Optional<Command> fromLongAgo() {
        return old.isEmpty()
                ? Optional.empty()
                : Optional.of(old.get(random.nextInt(old.size()))).filter(sender.history()::knows);
    }

    private boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }
}
