package creditledger.store;

import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryHash;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.AccountEvent.CommandDeclined;
import creditledger.api.event.AccountEvent.CreditLimitSet;
import creditledger.api.event.AccountEvent.DebtRepaid;
import creditledger.api.event.AccountEvent.DriftRepaired;
import creditledger.api.event.AccountEvent.FreezeChanged;
import creditledger.api.event.AccountEvent.LimitChanged;
import creditledger.api.event.AllowanceEvent.AllowanceChanged;
import creditledger.api.event.AllowanceEvent.AllowanceStarted;
import creditledger.api.event.BudgetEvent.BudgetChanged;
import creditledger.api.event.BudgetEvent.BudgetClosed;
import creditledger.api.event.BudgetEvent.RefundSettled;
import creditledger.api.event.EntryType;
import creditledger.api.event.GrantEvent.BudgetReceived;
import creditledger.api.event.GrantEvent.BudgetReturned;
import creditledger.api.event.GrantEvent.CreditsGranted;
import creditledger.api.event.GrantEvent.GrantChargedBack;
import creditledger.api.event.GrantEvent.GrantExpired;
import creditledger.api.event.GrantEvent.GrantExtended;
import creditledger.api.event.GrantEvent.GrantRevoked;
import creditledger.api.event.GrantEvent.GrantStarted;
import creditledger.api.event.OperationEvent.CreditsCaptured;
import creditledger.api.event.OperationEvent.CreditsCharged;
import creditledger.api.event.OperationEvent.CreditsRefunded;
import creditledger.api.event.OperationEvent.CreditsReserved;
import creditledger.api.event.OperationEvent.OutcomeReported;
import creditledger.api.event.OperationEvent.ReservationExpired;
import creditledger.api.event.OperationEvent.ReservationExtended;
import creditledger.api.event.OperationEvent.ReservationReleased;
import creditledger.api.refusal.LimitReached;
import creditledger.api.refusal.Refusal;
import creditledger.api.region.Budget;
import creditledger.api.region.BudgetStatus;
import creditledger.api.region.Lot;
import creditledger.api.region.LotUsage;
import creditledger.api.value.Allocation;
import creditledger.api.value.Allowance;
import creditledger.api.value.Approval;
import creditledger.api.value.Balance;
import creditledger.api.value.Category;
import creditledger.api.value.FindingKind;
import creditledger.api.value.Grant;
import creditledger.api.value.LabelFilter;
import creditledger.api.value.LimitCount;
import creditledger.api.value.Move;
import creditledger.api.value.NextExpiry;
import creditledger.api.value.Operation;
import creditledger.api.value.OperationStatus;
import creditledger.api.value.Origin;
import creditledger.api.value.Outcome;
import creditledger.api.value.Posting;
import creditledger.api.value.Price;
import creditledger.api.value.SpendingLimit;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One account's ledger with every kind of event. Only the chain has to be right, not the arithmetic. */
final class SampleEntries {
    static final Instant TIME = Instant.parse("2030-01-01T12:00:00.120Z");

    private SampleEntries() {}

    static List<Entry> ofEveryKind() {
        Grant grant = new Grant("pay-1", 1, 10, 40, Category.PAID, false, TIME.plusSeconds(60), new Price(499, "EUR"));
        Grant reissue = new Grant("_refund.8", 8, 1, 50, Category.PROMOTIONAL, false, TIME.plusSeconds(90), null);
        Operation held = Operation.reserved("job-1", 2, 7, TIME.plusSeconds(30), Map.of());
        Operation captured =
                held.afterCapture(5, 4).afterEnd(OperationStatus.CAPTURED, List.of(new Allocation("pay-1", 5)));
        Lot lot = Lot.partOf(grant, 9).with(new LotUsage(4, 3, 2, 1), 1);
        Budget budget = new Budget("us-1", "us", BudgetStatus.OPEN, 7, List.of(lot, Lot.overdraftOf(5)));
        List<AccountEvent> events = List.of(
                new CreditsGranted(grant),
                new CreditsReserved(held, postings(Move.HOLD)),
                new ReservationExtended(held.afterExtension(1, TIME.plusSeconds(45)), postings(Move.HOLD)),
                new CreditsCaptured(captured, postings(Move.CAPTURE, Move.CHARGE, Move.RELEASE), 3, List.of()),
                new CreditsCharged(
                        Operation.charged("job-2", 5, 1, List.of(new Allocation("pay-1", 1)), Map.of()),
                        postings(Move.CHARGE)),
                new ReservationReleased(
                        held.afterEnd(OperationStatus.RELEASED, List.of()),
                        postings(Move.RELEASE, Move.REVOKE),
                        List.of()),
                new ReservationExpired(
                        held.afterEnd(OperationStatus.EXPIRED, List.of()),
                        postings(Move.RELEASE, Move.EXPIRE),
                        List.of()),
                new CreditsRefunded(
                        captured.afterRefund(1, List.of()),
                        List.of(
                                new Posting(Move.REFUND, "pay-1", 1),
                                new Posting(Move.REISSUE_OUT, "pay-1", 1),
                                new Posting(Move.REISSUE_IN, "_refund.8", 1)),
                        new Approval("ok-1", "support"),
                        reissue,
                        List.of(grant),
                        List.of()),
                new GrantRevoked(grant.asRevoked(), postings(Move.REVOKE), 2),
                new GrantExpired(grant, postings(Move.EXPIRE)),
                new CommandDeclined(Refusal.INSUFFICIENT_CREDITS, "job-3", 99),
                new OutcomeReported(captured.withOutcome(Outcome.COMPLETED, null), Outcome.COMPLETED, 5L, false),
                new DriftRepaired("run-1", FindingKind.PROJECTION_DRIFT),
                new CreditsCharged(
                        new Operation(
                                "job-4",
                                14,
                                OperationStatus.CAPTURED,
                                0,
                                0,
                                0,
                                0,
                                null,
                                Outcome.COMPLETED,
                                List.of(),
                                null,
                                false,
                                Map.of()),
                        List.of(),
                        7L),
                new BudgetChanged(EntryType.BUDGETED, budget, postings(Move.BUDGET)),
                new BudgetChanged(EntryType.BUDGET_CLOSING, budget.with(BudgetStatus.CLOSING), List.of()),
                new BudgetChanged(EntryType.BUDGET_FORCED, budget.with(BudgetStatus.FORCED), postings(Move.UNBUDGET)),
                new BudgetChanged(
                        EntryType.SETTLED,
                        budget.with(BudgetStatus.CLOSED),
                        postings(Move.SETTLE, Move.UNSETTLE, Move.OVERDRAW),
                        List.of(grant)),
                new RefundSettled(EntryType.BUDGET_REFUNDED, "us-1", postings(Move.REFUND), reissue, List.of(grant)),
                new RefundSettled(EntryType.DEBT_REFUNDED, "us-1", postings(Move.FORGIVE), null, List.of()),
                new DebtRepaid(postings(Move.REPAY)),
                new CreditsGranted(grant, 3L, false),
                new BudgetReceived(lot.asGrant("_budget.us-1.1", 23), "eu"),
                new BudgetReturned(lot.asGrant("_budget.us-1.1", 23).asRevoked(), postings(Move.RETURN)),
                new BudgetClosed("us-1"),
                new GrantRevoked(grant, postings(Move.REVOKE), 3, 2L),
                new GrantChargedBack(grant, postings(Move.REVOKE, Move.CHARGE_BACK), true),
                new GrantExtended(grant.expiringAt(null), List.of()),
                new FreezeChanged(true),
                new FreezeChanged(false),
                new CreditLimitSet(50),
                new CommandDeclined(Refusal.INSUFFICIENT_CREDITS, "job-5", 99, 50L, Map.of(), null),
                new CreditsReserved(held, postings(Move.BORROW, Move.HOLD)),
                new ReservationReleased(
                        held.afterEnd(OperationStatus.RELEASED, List.of()),
                        postings(Move.RELEASE, Move.UNBORROW, Move.EXCHANGE_OUT, Move.EXCHANGE_IN),
                        List.of(grant)),
                new CreditsCharged(
                        Operation.charged("job-6", 35, 0, List.of(), Map.of()).afterReport(Outcome.COMPLETED, TIME),
                        List.of(),
                        7L),
                new OutcomeReported(held, Outcome.FAILED, null, true));
        List<Entry> entries = new ArrayList<>();
        for (AccountEvent event : Stream.of(events.stream(), ofPlansAndTeams(), ofRestoredCells(budget))
                .flatMap(part -> part)
                .toList()) {
            entries.add(after(entries.isEmpty() ? null : entries.get(entries.size() - 1), "acme", event));
        }
        return entries;
    }

    private static Stream<AccountEvent> ofPlansAndTeams() {
        LabelFilter media = new LabelFilter(Map.of("product", List.of("video", "image")));
        Map<String, String> labels = Map.of("product", "image", "member", "m \"17\"");
        Allowance plan = new Allowance(
                "plan",
                37,
                10,
                Allowance.Period.MONTH,
                TIME,
                "Europe/Berlin",
                2,
                5,
                40,
                Category.PAID,
                new Price(999, "EUR"),
                media,
                TIME.plusSeconds(20));
        Grant period = plan.grantOf(1, 37, TIME, TIME.plusSeconds(10));
        SpendingLimit limit = new SpendingLimit("cap", 44, 50, SpendingLimit.Window.WEEK, "UTC", media, "member");
        Operation charge = Operation.charged("job-7", 46, 1, List.of(new Allocation("pay-1", 1)), labels);
        return Stream.of(
                new AllowanceStarted(plan, List.of(TIME.plusSeconds(10), TIME.plusSeconds(20))),
                new GrantStarted(period, postings(Move.UNSCHEDULE)),
                new GrantExtended(period, postings(Move.CARRY)),
                new AllowanceChanged(EntryType.ALLOWANCE_CHANGED, plan),
                new AllowanceChanged(EntryType.ALLOWANCE_ENDED, plan),
                new AllowanceChanged(EntryType.ALLOWANCE_EXPIRED, plan),
                new CreditsGranted(period, null, true),
                new LimitChanged(limit, false),
                new LimitChanged(limit, true),
                new CreditsCharged(charge, postings(Move.CHARGE)),
                new CreditsRefunded(
                        charge,
                        postings(Move.REFUND),
                        new Approval("ok-2", "support"),
                        period,
                        List.of(),
                        List.of(period)),
                new CommandDeclined(Refusal.LIMIT_REACHED, "job-8", 9, 3L, labels, new LimitReached("cap", 3, TIME)));
    }

    private static Stream<AccountEvent> ofRestoredCells(Budget budget) {
        return Stream.of(
                new BudgetChanged(EntryType.BUDGET_ADOPTED, budget, postings(Move.BORROW, Move.BUDGET)),
                new BudgetChanged(
                        EntryType.BUDGET_RECOVERED, budget, postings(Move.UNEXPIRE, Move.SETTLE, Move.CHARGE)));
    }

    static Entry after(Entry last, String account, AccountEvent event) {
        long sequence = last == null ? 1 : last.sequence() + 1;
        Origin origin = sequence == 1
                ? new Origin("key \"1\"", "billing", "caf\u00e9 \uD83D\uDE00 \u001f\n</>", Map.of("b", "2", "a", "1"))
                : Origin.SYSTEM;
        NextExpiry nextExpiry = sequence == 1 ? new NextExpiry(TIME.plusSeconds(60), 10) : null;
        Balance balance = event instanceof BudgetChanged
                ? Balance.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12)
                : new Balance(1, 2, 3, 4, 5, 6, 7, 8);
        if (event instanceof FreezeChanged || event instanceof CreditLimitSet) {
            balance = event.balanceAfter(balance);
        }
        if (event instanceof AllowanceStarted) {
            balance = event.balanceAfter(balance).withRestricted(1);
        }
        if (event instanceof OutcomeReported report && report.superseded()) {
            origin = new Origin("worker 1", "worker", null, Map.of(), TIME.minusSeconds(1));
        }
        List<LimitCount> counts = event.operationId().equals("job-7")
                ? List.of(new LimitCount("cap", 44, "m", 7, 1, TIME), new LimitCount("all", 43, null, 9, 1, TIME))
                : List.of();
        return new Entry(account, sequence, TIME, origin, event, balance, nextExpiry, counts, "")
                .chainedTo(last == null ? EntryHash.START : last.hash());
    }

    private static List<Posting> postings(Move... moves) {
        return Stream.of(moves).map(move -> new Posting(move, "pay-1", 1)).toList();
    }
}
