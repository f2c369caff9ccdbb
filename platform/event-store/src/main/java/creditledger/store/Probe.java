package creditledger.store;

import static java.util.Objects.requireNonNull;

import creditledger.api.command.CommandKind;
import creditledger.api.command.KeyedCommand;
import creditledger.api.entry.Sha256;
import java.util.Arrays;

/** A question that one index answers with one entry: the account's latest of some kind and name. */
public record Probe(Kind kind, String account, String name) {
    private static final int DIGEST_BYTES = 15;

    /** In the order of the arguments of {@code ledger.look_up}. */
    public enum Kind {
        HEAD,
        KEY,
        OPERATION,
        GRANT,
        APPROVAL
    }

    public static Probe head(String account) {
        return new Probe(Kind.HEAD, account, "");
    }

    public static Probe key(KeyedCommand command) {
        return key(
                command.account(),
                command.kind(),
                requireNonNull(command.origin().idempotencyKey()));
    }

    static Probe key(String account, CommandKind kind, String key) {
        return new Probe(Kind.KEY, account, kind.code() + " " + key);
    }

    public static Probe operation(String account, String operationId) {
        return new Probe(Kind.OPERATION, account, operationId);
    }

    public static Probe grant(String account, String grantId) {
        return new Probe(Kind.GRANT, account, grantId);
    }

    /** A budget's entries at home change no operation, so they use that index, under a name that no operation has. */
    public static Probe budget(String account, String budgetId) {
        return new Probe(Kind.OPERATION, account, "budget " + budgetId);
    }

    /** An allowance's own entries use that index in the same way. */
    public static Probe allowance(String account, String allowanceId) {
        return new Probe(Kind.OPERATION, account, "allowance " + allowanceId);
    }

    public static Probe approval(String account, String operationId, String approvalId) {
        return new Probe(Kind.APPROVAL, account, operationId + " " + approvalId);
    }

    /** No id holds a space, so the joined text is never ambiguous. */
    public byte[] digest() {
        return Arrays.copyOf(Sha256.of(account + " " + name), DIGEST_BYTES);
    }
}
