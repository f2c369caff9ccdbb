package creditledger.system.faults;

import creditledger.system.faults.check.Violation.Promise;
import creditledger.system.faults.history.Command;
import creditledger.system.faults.history.Command.Kind;
import creditledger.system.faults.history.History;
import creditledger.system.faults.history.RetryingSender;
import creditledger.system.faults.rig.HeldLock;
import creditledger.system.faults.rig.Member;
import creditledger.system.faults.rig.Topology;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** Two commands that cannot both be right, decided on the same state by two nodes. */
enum Race {
    FOR_THE_LAST_CREDITS(Promise.NO_OVERSPEND),
    OF_ONE_KEY(Promise.STORED_ONCE),
    TO_GRANT_A_PAYMENT(Promise.GRANTED_ONCE),
    TO_BILL_A_JOB(Promise.BILLED_ONCE),
    TO_REFUND_A_JOB(Promise.REFUNDED_ONCE),
    TO_END_A_HOLD(Promise.HOLD_ENDS_ONCE),
    TO_BILL_USAGE(Promise.BILLED_ONCE),
    TO_CHARGE_BACK(Promise.TAKEN_BACK_ONCE),
    WITH_A_FREEZE(Promise.FROZEN_DRAWS_NOTHING),
    TO_BORROW(Promise.DEBT_WITHIN_THE_LIMIT),
    TO_REACH_A_LIMIT(Promise.LIMITS_HOLD);

    /** What breaks if both are stored. */
    final Promise violates;

    Race(Promise violates) {
        this.violates = violates;
    }

    History run(Topology topology) throws Exception {
        String account = "race-" + UUID.randomUUID();
        History history = new History();
        RetryingSender sender = new RetryingSender(history, List.of(topology.balancer()));
        sender.send(Command.of(Kind.GRANTED, account, "pay", 10));
        preparations(account).forEach(sender::send);
        List<Command> rivals = rivals(account);
        List<Thread> threads = new ArrayList<>();
        try (HeldLock heldLock = HeldLock.ofAppends(topology.ledger())) {
            for (Member node : topology.commandNodes) {
                Command command = rivals.get(threads.size());
                Thread thread = new Thread(() -> sender.via(node.client()).send(command));
                threads.add(thread);
                thread.start();
                heldLock.awaitAny(List.of(node));
            }
        }
        for (Thread thread : threads) {
            thread.join();
        }
        return history;
    }

    private List<Command> preparations(String account) {
        Command charge = Command.of(Kind.CHARGED, account, "job", 2);
        return switch (this) {
            case TO_END_A_HOLD -> List.of(Command.of(Kind.RESERVED, account, "job", 2));
            case TO_BORROW ->
                List.of(
                        Command.of(Kind.CHARGED, account, "job", 10),
                        Command.onAccount(Kind.CREDIT_LIMIT_SET, account, "limit", 10));
            case TO_REACH_A_LIMIT ->
                List.of(Command.of(Kind.LIMIT_SET, account, "cap", 10).with("every", "hour"));
            default -> List.of(charge);
        };
    }

    private List<Command> rivals(String account) {
        Command usage = Command.usage(Kind.USAGE_OVER_HTTP, "charged", account, "next", 1);
        Command chargeback = Command.of(Kind.CHARGED_BACK, account, "pay", 6);
        Command charge = Command.of(Kind.CHARGED, account, "next", 1);
        Command grant = Command.of(Kind.GRANTED, account, "more", 1);
        Command refund = Command.of(Kind.REFUNDED, account, "job", 2);
        return switch (this) {
            case FOR_THE_LAST_CREDITS, TO_BORROW, TO_REACH_A_LIMIT ->
                List.of(Command.of(Kind.CHARGED, account, "one", 8), Command.of(Kind.CHARGED, account, "other", 8));
            case TO_BILL_USAGE -> List.of(usage, charge);
            case TO_CHARGE_BACK -> List.of(chargeback, chargeback.underAnotherKey());
            case WITH_A_FREEZE -> List.of(Command.onAccount(Kind.FROZEN, account, "freeze", 0), charge);
            case OF_ONE_KEY -> List.of(charge, charge);
            case TO_GRANT_A_PAYMENT -> List.of(grant, grant.underAnotherKey());
            case TO_BILL_A_JOB -> List.of(charge, charge.underAnotherKey());
            case TO_REFUND_A_JOB -> List.of(refund, refund.approvedAgain());
            case TO_END_A_HOLD ->
                List.of(Command.of(Kind.CAPTURED, account, "job", 2), Command.of(Kind.RELEASED, account, "job", 0));
        };
    }
}
