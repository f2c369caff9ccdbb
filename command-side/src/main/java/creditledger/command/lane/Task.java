package creditledger.command.lane;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.CommandKind;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.RefundCredits;
import creditledger.command.account.state.AccountState;
import creditledger.store.Fingerprint;
import creditledger.store.Probe;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** What a job is to do. */
sealed interface Task {
    /** Made on the request's thread, which spares the lane the hashing. */
    static Task of(AccountCommand command) {
        return command instanceof KeyedCommand keyed
                ? new Keyed(keyed, Probe.key(keyed), Fingerprint.of(keyed))
                : new Unkeyed(command);
    }

    /** A command that takes effect once per key. */
    record Keyed(KeyedCommand command, Probe key, long fingerprint) implements Task {
        /** Asks ahead for what the rule will want. Anything missed here is fetched when it is needed. */
        void addProbes(Collection<Probe> probes, @Nullable AccountState cached) {
            probes.add(key);
            String id = command.operationId();
            if (command.kind() == CommandKind.GRANT || command.kind() == CommandKind.REVOKE) {
                probes.add(Probe.grant(command.account(), id));
            } else if (cached == null || !cached.holds(id)) {
                probes.add(Probe.operation(command.account(), id));
            }
            if (command instanceof RefundCredits refund) {
                probes.add(
                        Probe.approval(command.account(), id, refund.approval().id()));
            }
        }
    }

    record Unkeyed(AccountCommand command) implements Task {}

    /** The account's stored wake-up is due. */
    record WakeUp() implements Task {}
}
