package creditledger.yardstick;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/**
 * The ledger a team would write for itself: a row lock, a unique idempotency key and an append-only table, one
 * transaction a request. A yardstick for speed, so it has only the three timed commands.
 */
@SpringBootApplication
@RestController
@RequestMapping("/v1/accounts/{account}")
public class RowLockLedger {
    record Request(String operationId, long amount) {}

    record Capture(@Nullable Long amount) {}

    record Balance(long available, long reserved, long sequence) {
        Balance moved(long availableBy, long reservedBy) {
            return new Balance(available + availableBy, reserved + reservedBy, sequence + 1);
        }
    }

    record Result(String type, String operationId, long amount, Balance balance) {}

    private final JdbcTemplate sql;
    private final TransactionTemplate transaction;

    RowLockLedger(JdbcTemplate sql, TransactionTemplate transaction) {
        this.sql = sql;
        this.transaction = transaction;
    }

    public static void main(String[] args) {
        SpringApplication.run(RowLockLedger.class, args);
    }

    @PostMapping("/grants")
    @ResponseStatus(HttpStatus.CREATED)
    Result grant(
            @PathVariable String account, @RequestHeader("Idempotency-Key") String key, @RequestBody Request request) {
        sql.update("insert into balance (account) values (?) on conflict do nothing", account);
        return once(
                account,
                key,
                before -> new Result(
                        "granted", request.operationId(), request.amount(), before.moved(request.amount(), 0)));
    }

    @PostMapping("/reservations")
    @ResponseStatus(HttpStatus.CREATED)
    Result authorize(
            @PathVariable String account, @RequestHeader("Idempotency-Key") String key, @RequestBody Request request) {
        long amount = request.amount();
        return once(account, key, before -> {
            if (before.available() < amount) {
                throw new ResponseStatusException(HttpStatus.PAYMENT_REQUIRED);
            }
            sql.update(
                    "insert into reservation values (?, ?, ?, 'held', now() + interval '15 minutes')",
                    account,
                    request.operationId(),
                    amount);
            return new Result("reserved", request.operationId(), amount, before.moved(-amount, amount));
        });
    }

    @PostMapping("/reservations/{operation}/capture")
    Result capture(
            @PathVariable String account,
            @PathVariable String operation,
            @RequestHeader("Idempotency-Key") String key,
            @RequestBody Capture request) {
        return once(account, key, before -> {
            List<Long> closed = sql.query("""
                    update reservation set status = 'captured'
                    where account = ? and operation_id = ? and status = 'held' and expires_at > now()
                    returning amount""", (row, n) -> row.getLong(1), account, operation);
            if (closed.isEmpty()) {
                throw new ResponseStatusException(HttpStatus.CONFLICT);
            }
            long held = closed.get(0);
            long cost = request.amount() == null ? held : Math.min(held, request.amount());
            return new Result("captured", operation, cost, before.moved(held - cost, -held));
        });
    }

    private Result once(String account, String key, Function<Balance, Result> decide) {
        return transaction.execute(status -> {
            Balance before = sql.queryForObject(
                    "select available, reserved, sequence from balance where account = ? for update",
                    (row, n) -> balance(row),
                    account);
            List<Result> earlier = sql.query(
                    """
                    select available, reserved, sequence, type, operation_id, amount
                    from entry where account = ? and idempotency_key = ?""",
                    (row, n) -> new Result(row.getString(4), row.getString(5), row.getLong(6), balance(row)),
                    account,
                    key);
            return earlier.isEmpty() ? append(account, key, decide.apply(before)) : earlier.get(0);
        });
    }

    private Result append(String account, String key, Result result) {
        Balance after = result.balance();
        sql.update(
                """
                with appended as (insert into entry values (?, ?, ?, ?, ?, ?, ?, ?))
                update balance set available = ?, reserved = ?, sequence = ? where account = ?""",
                account,
                after.sequence(),
                result.type(),
                result.amount(),
                result.operationId(),
                key,
                after.available(),
                after.reserved(),
                after.available(),
                after.reserved(),
                after.sequence(),
                account);
        return result;
    }

    private static Balance balance(ResultSet row) throws SQLException {
        return new Balance(row.getLong(1), row.getLong(2), row.getLong(3));
    }
}
