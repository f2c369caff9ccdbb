package creditledger.client;

import creditledger.client.model.Problem;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The base of the client's errors. Alone, it means that something other than the ledger answered. */
public class LedgerException extends RuntimeException {
    private static final long serialVersionUID = 1;

    LedgerException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** The ledger said no, and moved no credits. */
    public static class Refused extends LedgerException {
        private static final long serialVersionUID = 1;

        private final transient Problem problem;
        private final boolean replayed;

        Refused(Problem problem, boolean replayed) {
            super(problem.getCode() + ": " + problem.getDetail(), null);
            this.problem = problem;
            this.replayed = replayed;
        }

        static Refused of(Problem problem, boolean replayed) {
            return switch (problem.getCode()) {
                case "insufficient_credits" -> new InsufficientCredits(problem, replayed);
                case "limit_reached" -> new LimitReached(problem, replayed);
                default -> new Refused(problem, replayed);
            };
        }

        public String code() {
            return problem.getCode();
        }

        public Problem problem() {
            return problem;
        }

        /** Whether an earlier request with the same key was declined. */
        public boolean replayed() {
            return replayed;
        }
    }

    public static final class InsufficientCredits extends Refused {
        private static final long serialVersionUID = 1;

        InsufficientCredits(Problem problem, boolean replayed) {
            super(problem, replayed);
        }

        public long requested() {
            return problem().getRequested();
        }

        /** What this request could have drawn. */
        public long available() {
            return problem().getAvailable();
        }
    }

    public static final class LimitReached extends Refused {
        private static final long serialVersionUID = 1;

        LimitReached(Problem problem, boolean replayed) {
            super(problem, replayed);
        }

        public String limit() {
            return problem().getLimit();
        }

        public long remaining() {
            return problem().getRemaining();
        }

        public Instant resetsAt() {
            return problem().getResetsAt();
        }
    }

    /** The client gave up, so a write may or may not have taken effect. To find out, repeat it with the same key. */
    public static final class NoAnswer extends LedgerException {
        private static final long serialVersionUID = 1;

        private final @Nullable String idempotencyKey;

        NoAnswer(String request, @Nullable String idempotencyKey, Throwable cause) {
            super(request + " was not answered: " + cause, cause);
            this.idempotencyKey = idempotencyKey;
        }

        public @Nullable String idempotencyKey() {
            return idempotencyKey;
        }
    }

    public static final class HoldEnded extends LedgerException {
        private static final long serialVersionUID = 1;

        private final String end;

        HoldEnded(String operationId, String end) {
            super(
                    "The hold " + operationId + (end.equals("unknown") ? " can no longer be relied on" : " is " + end),
                    null);
            this.end = end;
        }

        /** Captured, released, expired or, if it could not be renewed or its id names a later hold, unknown. */
        public String end() {
            return end;
        }
    }

    /** Work was done, but its cost was refused or not answered. Store the bill, and send it later. */
    public static final class Unbilled extends LedgerException {
        private static final long serialVersionUID = 1;

        private final transient Bill bill;

        Unbilled(Bill bill, LedgerException cause) {
            super(bill.operationId() + " is done, but billing it failed: " + cause.getMessage(), cause);
            this.bill = bill;
        }

        public Bill bill() {
            return bill;
        }
    }

    /** The request is not a delivery that the ledger has just signed with this secret. */
    public static final class ForgedWebhook extends LedgerException {
        private static final long serialVersionUID = 1;

        ForgedWebhook(String message) {
            super(message, null);
        }
    }
}
