package creditledger.command.imports;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.Commands;
import creditledger.api.command.Decision;
import creditledger.api.entry.Entry;
import creditledger.api.event.AccountEvent.CommandDeclined;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.store.EntryReader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.springframework.stereotype.Component;

/** Grants reviewed rows through the ordinary commands. It keeps no state: the grants' ids are its only progress. */
@Component
final class Importer {
    private static final int MOST_TRIES = 20;
    private static final Duration BUSY_PAUSE = Duration.ofMillis(250);

    private final Commands commands;
    private final EntryReader store;

    Importer(Commands commands, EntryReader store) {
        this.commands = commands;
        this.store = store;
    }

    int grantsWithCredit(String account) {
        Decision decision = commands.decide(new AccountCommand.CountGrants(account));
        if (decision instanceof Decision.Refused refused) {
            throw new RefusedException(refused.problem());
        }
        return ((Decision.Counted) decision).grants();
    }

    /** Returns the rows that this call granted. Another request got to the rest first. */
    List<Row> grant(List<Row> rows) {
        List<Row> granted = new ArrayList<>();
        for (List<Row> batch : Row.inBatches(rows)) {
            List<Decision> decisions =
                    commands.decideAll(batch.stream().map(row -> row.command(0)).toList());
            for (int i = 0; i < batch.size(); i++) {
                if (settle(batch.get(i), decisions.get(i))) {
                    granted.add(batch.get(i));
                }
            }
        }
        return granted;
    }

    private boolean settle(Row row, Decision first) {
        Decision decision = first;
        long afterDecline = 0;
        int tries = 0;
        while (true) {
            if (decision instanceof Decision.Recorded recorded) {
                return accepted(row, recorded.entry());
            } else if (decision instanceof Decision.Replayed replayed) {
                if (!(replayed.entry().event() instanceof CommandDeclined)) {
                    return false;
                }
                // An earlier run's decline is remembered under its key, but its cause may be gone.
                afterDecline = replayed.entry().sequence();
            } else {
                Refusal refusal = ((Decision.Refused) decision).code();
                if (refusal != Refusal.ACCOUNT_BUSY || ++tries == MOST_TRIES) {
                    throw stopped(row, refusal);
                }
                LockSupport.parkNanos(BUSY_PAUSE.toNanos());
            }
            decision = commands.decide(row.command(afterDecline));
        }
    }

    /** A decline is no fault if the same credits have been granted since the review. */
    private boolean accepted(Row row, Entry entry) {
        if (!(entry.event() instanceof CommandDeclined declined)) {
            return true;
        }
        if (row.granted(store.lookUp(List.of(row.probe())))
                .equals(Optional.of(row.grant().amount()))) {
            return false;
        }
        throw stopped(row, declined.code());
    }

    private static RefusedException stopped(Row row, Refusal refusal) {
        return new RefusedException(
                refusal,
                "The import stopped at line %d: %s. Other rows may be granted. Sending the file again grants only the rest"
                        .formatted(row.line(), refusal.title()));
    }
}
