package creditledger.benchmark.rig;

import creditledger.benchmark.load.Traffic;
import creditledger.benchmark.work.Accounts;
import creditledger.benchmark.work.Command;
import creditledger.benchmark.work.Cycle;
import java.util.stream.Stream;

/** Gives a ledger its history, through batches. Only what is missing is written, so asking again costs little. */
public final class Fill {
    /** The id of every funded account's first grant. */
    public static final String FUNDS = "funds";

    private static final int BATCH = 1000;
    private static final int CONNECTIONS = 4;

    private final Rig rig;

    public Fill(Rig rig) {
        this.rig = rig;
    }

    static Stream<Command> funding(Accounts accounts) {
        return accounts.all().map(account -> Command.grant(account, FUNDS));
    }

    /** Adds authorizations and captures on these accounts until the whole ledger has this many entries. */
    public void ledger(int entries, Accounts accounts) {
        spread(funding(accounts));
        spread(Cycle.over(accounts).limit(Math.max(0, entries - entries())));
    }

    /** A funded account of that name with at least this many entries. */
    public Accounts account(String name, int entries) {
        Accounts single = Accounts.single(name);
        oneAccount(funding(single));
        long written = rig.server().number("select max(sequence) from ledger.event where account = ?", single.pick());
        oneAccount(Cycle.over(single).limit(Math.max(0, entries - written)));
        return single;
    }

    /** One batch at a time, which an account always admits. */
    public void oneAccount(Stream<Command> commands) {
        rig.complete(Traffic.closedLoop(rig.writes().inBatches(BATCH, commands), 1));
    }

    public long entries() {
        return rig.server().number("select count(*) from ledger.event");
    }

    /** Batches on several connections at once. */
    public void spread(Stream<Command> commands) {
        rig.complete(Traffic.closedLoop(rig.writes().inBatches(BATCH / CONNECTIONS, commands), CONNECTIONS));
    }
}
