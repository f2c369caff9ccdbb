package creditledger.system.faults.history;

import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.system.faults.rig.Wait;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Reads how far an account has come, and notes what had been acknowledged before. */
public record Watcher(History history, Client route) {
    public static final String FRESH_BALANCE = "balance";
    public static final String FRESH_LIST = "entries?limit=1";
    public static final String EVENTUAL = "balance?consistency=eventual";

    /** Empty if the read was refused for now. */
    public Optional<History.Sighting> look(String account, String path) {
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
        var sighting = new History.Sighting(answer.request(), known.sequence(), knownFor, seen, lag);
        history.saw(sighting);
        return Optional.of(sighting);
    }

    public History.Sighting awaitFresh(String account) {
        return Wait.value("a fresh list", () -> look(account, FRESH_LIST));
    }
}
