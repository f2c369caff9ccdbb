package creditledger.system.faults.history;

import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.system.faults.rig.Wait;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Reads how far an account has come, and notes what had been acknowledged before. */
public record ReadingClient(History history, Client route) {
    public static final String FRESH_BALANCE = "balance";
    public static final String FRESH_LIST = "entries?limit=1";
    public static final String EVENTUAL = "balance?consistency=eventual";

    /** Empty if the read was refused for now. */
    public Optional<History.ObservedRead> look(String account, String path) {
        History.Acknowledged known = history.latestOf(account);
        long knownFor = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - known.atNanos());
        Answer answer;
        try {
            answer = route.account(account).get(path);
        } catch (UncheckedIOException noAnswer) {
            return Optional.empty();
        }
        if (Reply.of(answer.status(), answer.json()).asksForRetry()) {
            return Optional.empty();
        }
        long seen = answer.expect(200)
                .json()
                .at(path.equals(FRESH_LIST) ? "/data/0/sequence" : "/sequence")
                .asLong(0);
        long lag = Long.parseLong(answer.header("Ledger-Lag-Ms").orElseThrow());
        var read = new History.ObservedRead(answer.request(), known.sequence(), knownFor, seen, lag);
        history.saw(read);
        return Optional.of(read);
    }

    public History.ObservedRead awaitFresh(String account) {
        return Wait.value("a fresh list", () -> look(account, FRESH_LIST));
    }
}
