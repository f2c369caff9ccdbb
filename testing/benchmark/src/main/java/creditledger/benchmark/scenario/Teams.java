package creditledger.benchmark.scenario;

import creditledger.benchmark.rig.Rig;
import creditledger.benchmark.work.Accounts;
import creditledger.benchmark.work.Command;
import creditledger.benchmark.work.Cycle;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What labels, limits and restricted grants cost a command, against the same work on an account without them. */
final class Teams implements Scenario {
    private static final int MEMBERS = 1_000;
    private static final int RESTRICTIONS = 10;
    private static final int GRANTS = 10_000;
    private static final int COUNTED_MEMBERS = 10_000;

    /** The most restrictions that an account may have, less that of the one grant which may be used. */
    private static final int OTHER_PRODUCTS = 99;

    private static final String PER_MEMBER = "\"every\":\"month\",\"per\":\"member\"";

    @Override
    public void run(Bench bench) {
        // All are filled first, so that every measurement meets tables of about the same size.
        Stream<Command> team = team(bench);
        Stream<Command> oneUsableGrant = oneUsableGrant(bench);
        Stream<Command> manyMembers = manyMembers(bench);
        Rig rig = bench.ledger();

        double plain =
                bench.rate("teams: new account", rig, Cycle.over(bench.fill().account("plain-" + Cycle.RUN, 1)));
        bench.report()
                .atLeast(
                        "teams: rate with 3 labels, 3 limits and 10 restrictions",
                        bench.rate("teams: labels, limits, restrictions", rig, team) / plain,
                        0.8,
                        "x");
        bench.report()
                .atMost(
                        "teams: cost with one usable grant of many",
                        plain / bench.rate("teams: one usable grant", rig, oneUsableGrant),
                        2,
                        "x");
        bench.report()
                .atMost(
                        "teams: cost with many counted members",
                        plain / bench.rate("teams: many members", rig, manyMembers),
                        2,
                        "x");
    }

    private static Stream<Command> team(Bench bench) {
        Accounts team = bench.fill().account("team-" + Cycle.RUN, 1);
        String account = team.pick();
        bench.fill()
                .oneAccount(Stream.concat(
                        IntStream.range(0, RESTRICTIONS)
                                .mapToObj(n -> Command.grantFor("p" + n, account, "grant-" + n)),
                        Stream.of(
                                Command.limit(account, "seat", PER_MEMBER),
                                Command.limit(account, "daily", "\"every\":\"day\""),
                                Command.limit(
                                        account, "large", "\"every\":\"hour\",\"where\":{\"model\":[\"large\"]}"))));
        return labelled(Cycle.over(team), MEMBERS, RESTRICTIONS);
    }

    /** The usable grant is the newest, so it is the last in spending order. */
    private static Stream<Command> oneUsableGrant(Bench bench) {
        Accounts single = Accounts.single("restricted-" + Cycle.RUN);
        bench.fill()
                .oneAccount(Stream.concat(
                        IntStream.range(1, bench.options().scaled(GRANTS))
                                .mapToObj(n ->
                                        Command.grantFor("other" + n % OTHER_PRODUCTS, single.pick(), "grant-" + n)),
                        Stream.of(Command.grantFor("p0", single.pick(), "usable"))));
        return labelled(Cycle.over(single), 1, 1);
    }

    private static Stream<Command> manyMembers(Bench bench) {
        Accounts single = bench.fill().account("members-" + Cycle.RUN, 1);
        int members = bench.options().scaled(COUNTED_MEMBERS);
        bench.fill()
                .oneAccount(Stream.concat(
                        Stream.of(Command.limit(single.pick(), "seat", PER_MEMBER)),
                        IntStream.range(0, members)
                                .boxed()
                                .flatMap(n -> Stream.of(
                                        Command.authorize(single.pick(), "first-" + n, 7)
                                                .with(labels(n, 0)),
                                        Command.capture(single.pick(), "first-" + n, 5)))));
        return labelled(Cycle.over(single), members, 1);
    }

    private static Stream<Command> labelled(Stream<Command> commands, int members, int products) {
        SplittableRandom random = new SplittableRandom();
        return commands.map(command -> command.kind().equals(Command.AUTHORIZE)
                ? command.with(labels(random.nextInt(members), random.nextInt(products)))
                : command);
    }

    private static String labels(int member, int product) {
        return "\"labels\":{\"member\":\"m" + member + "\",\"product\":\"p" + product + "\",\"model\":\"large\"}";
    }
}
