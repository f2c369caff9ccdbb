package creditledger.client;

import creditledger.client.model.AccountThreshold;
import creditledger.client.model.AllowanceBody;
import creditledger.client.model.AllowanceView;
import creditledger.client.model.AuthorizeBody;
import creditledger.client.model.BalanceHistory;
import creditledger.client.model.BalanceView;
import creditledger.client.model.BrowserToken;
import creditledger.client.model.BudgetBody;
import creditledger.client.model.BudgetView;
import creditledger.client.model.CaptureBody;
import creditledger.client.model.ChangeAllowanceBody;
import creditledger.client.model.ChargeBody;
import creditledger.client.model.ChargebackBody;
import creditledger.client.model.Close;
import creditledger.client.model.CloseBudgetBody;
import creditledger.client.model.CreditLimitBody;
import creditledger.client.model.EndAllowanceBody;
import creditledger.client.model.EntryView;
import creditledger.client.model.ExpireBody;
import creditledger.client.model.ExpiredEntries;
import creditledger.client.model.Exposure;
import creditledger.client.model.ExtendBody;
import creditledger.client.model.ExtendGrantBody;
import creditledger.client.model.ForceCloseBody;
import creditledger.client.model.FreezeBody;
import creditledger.client.model.GrantBody;
import creditledger.client.model.GrantView;
import creditledger.client.model.LimitBody;
import creditledger.client.model.LimitView;
import creditledger.client.model.OperationView;
import creditledger.client.model.Preview;
import creditledger.client.model.PreviewRequest;
import creditledger.client.model.RefundBody;
import creditledger.client.model.ReleaseBody;
import creditledger.client.model.RemoveLimitBody;
import creditledger.client.model.RevokeBody;
import creditledger.client.model.ThresholdRequest;
import creditledger.client.model.TokenRequest;
import creditledger.client.model.TopUpBody;
import creditledger.client.model.UnfreezeBody;
import creditledger.client.model.Usage;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** One account's writes and reads. Each method is named after its operation in the OpenAPI document. */
public final class Account {
    private final Transport transport;
    private final String id;
    private final @Nullable String key;

    Account(Transport transport, String id, @Nullable String key) {
        this.transport = transport;
        this.id = id;
        this.key = key;
    }

    public String id() {
        return id;
    }

    /** The same account, whose writes have this idempotency key. They are then safe to repeat after a crash. */
    public Account withKey(String idempotencyKey) {
        return new Account(transport, id, idempotencyKey);
    }

    /** Holds credits and keeps them held, until the hold is settled or closed. */
    public Hold hold(AuthorizeBody body) {
        return Hold.open(transport, id, body, key);
    }

    public Hold hold(String operationId, long amount) {
        return hold(new AuthorizeBody().operationId(operationId).amount(amount));
    }

    /** The time to live is how long a crash can keep the credits held, and is no limit on the work. */
    public Hold hold(String operationId, long amount, Duration timeToLive) {
        return hold(new AuthorizeBody()
                .operationId(operationId)
                .amount(amount)
                .ttlSeconds(Math.toIntExact(timeToLive.toSeconds())));
    }

    public BalanceView getBalance() {
        return getBalance(Query.NONE);
    }

    public Pages<AllowanceView> listAllowances(Query query) {
        return new Pages<>(transport, Call.get(path("allowances"), query), AllowanceView.class);
    }

    public Written startAllowance(AllowanceBody body) {
        return write("allowances", body);
    }

    public AllowanceView getAllowance(String id, Query query) {
        return transport.read(Call.get(path("allowances/" + Call.segment(id)), query), AllowanceView.class);
    }

    public Written changeAllowance(String id, ChangeAllowanceBody body) {
        return write("allowances/" + Call.segment(id) + "/change", body);
    }

    public Written endAllowance(String id, EndAllowanceBody body) {
        return write("allowances/" + Call.segment(id) + "/end", body);
    }

    public BalanceView getBalance(Query query) {
        return transport.read(Call.get(path("balance"), query), BalanceView.class);
    }

    public BalanceHistory getBalanceHistory(Query query) {
        return transport.read(Call.get(path("balance-history"), query), BalanceHistory.class);
    }

    public Pages<BudgetView> listBudgets(Query query) {
        return new Pages<>(transport, Call.get(path("budgets"), query), BudgetView.class);
    }

    public Written openBudget(BudgetBody body) {
        return write("budgets", body);
    }

    public BudgetView getBudget(String id) {
        return transport.read(Call.get(path("budgets/" + Call.segment(id)), Query.NONE), BudgetView.class);
    }

    public Written closeBudget(String id, CloseBudgetBody body) {
        return write("budgets/" + Call.segment(id) + "/close", body);
    }

    public Written forceBudget(String id, ForceCloseBody body) {
        return write("budgets/" + Call.segment(id) + "/force-close", body);
    }

    public Written topUpBudget(String id, TopUpBody body) {
        return write("budgets/" + Call.segment(id) + "/top-up", body);
    }

    public Written charge(ChargeBody body) {
        return write("charges", body);
    }

    public Close closeAccount(Query query) {
        return transport.read(Call.get(path("close"), query), Close.class);
    }

    public Written setCreditLimit(CreditLimitBody body) {
        return write("credit-limit", body);
    }

    public Pages<EntryView> listEntries(Query query) {
        return new Pages<>(transport, Call.get(path("entries"), query), EntryView.class);
    }

    public String exportEntriesAsCsv(Query query) {
        return transport.text(Call.get(path("entries.csv"), query));
    }

    public String exportEntriesAsJsonLines(Query query) {
        return transport.text(Call.get(path("entries.jsonl"), query));
    }

    public ExpiredEntries expire(ExpireBody body) {
        return transport.read(Call.post(path("expire"), body), ExpiredEntries.class);
    }

    public Exposure getExposure() {
        return transport.read(Call.get(path("exposure"), Query.NONE), Exposure.class);
    }

    public Written freeze(FreezeBody body) {
        return write("freeze", body);
    }

    public Pages<GrantView> listGrants(Query query) {
        return new Pages<>(transport, Call.get(path("grants"), query), GrantView.class);
    }

    public Written grant(GrantBody body) {
        return write("grants", body);
    }

    public GrantView getGrant(String id, Query query) {
        return transport.read(Call.get(path("grants/" + Call.segment(id)), query), GrantView.class);
    }

    public Written chargeback(String id, ChargebackBody body) {
        return write("grants/" + Call.segment(id) + "/chargeback", body);
    }

    public Written extendGrant(String id, ExtendGrantBody body) {
        return write("grants/" + Call.segment(id) + "/extend", body);
    }

    public Written revoke(String id, RevokeBody body) {
        return write("grants/" + Call.segment(id) + "/revoke", body);
    }

    public Pages<LimitView> listLimits(Query query) {
        return new Pages<>(transport, Call.get(path("limits"), query), LimitView.class);
    }

    public Written setLimit(String id, LimitBody body) {
        return write("limits/" + Call.segment(id), body);
    }

    public Written removeLimit(String id, RemoveLimitBody body) {
        return write("limits/" + Call.segment(id) + "/remove", body);
    }

    public Pages<OperationView> listOperations(Query query) {
        return new Pages<>(transport, Call.get(path("operations"), query), OperationView.class);
    }

    public OperationView getOperation(String id, Query query) {
        return transport.read(Call.get(path("operations/" + Call.segment(id)), query), OperationView.class);
    }

    public Preview previewWrite(PreviewRequest body) {
        return transport.read(Call.post(path("preview"), body), Preview.class);
    }

    public Written refund(RefundBody body) {
        return write("refunds", body);
    }

    public Written authorize(AuthorizeBody body) {
        return write("reservations", body);
    }

    public Written capture(String id, CaptureBody body) {
        return write("reservations/" + Call.segment(id) + "/capture", body);
    }

    public Written extend(String id, ExtendBody body) {
        return write("reservations/" + Call.segment(id) + "/extend", body);
    }

    public Written release(String id, ReleaseBody body) {
        return write("reservations/" + Call.segment(id) + "/release", body);
    }

    public Pages<GrantView> listGrantsInSpendingOrder(Query query) {
        return new Pages<>(transport, Call.get(path("spending-order"), query), GrantView.class);
    }

    public AccountThreshold getThreshold() {
        return transport.read(Call.get(path("threshold"), Query.NONE), AccountThreshold.class);
    }

    public AccountThreshold setThreshold(ThresholdRequest body) {
        return transport.read(Call.post(path("threshold"), body), AccountThreshold.class);
    }

    public void deleteThreshold() {
        transport.text(Call.delete(path("threshold")));
    }

    public BrowserToken createToken(TokenRequest body) {
        return transport.read(Call.post(path("tokens"), body), BrowserToken.class);
    }

    public Written unfreeze(UnfreezeBody body) {
        return write("unfreeze", body);
    }

    public Pages<Usage> listUsage(Query query) {
        return new Pages<>(transport, Call.get(path("usage"), query), Usage.class);
    }

    private Written write(String rest, Object body) {
        return transport.write(Call.post(path(rest), body).keyed(key));
    }

    private String path(String rest) {
        return "/v1/accounts/" + Call.segment(id) + "/" + rest;
    }
}
