package creditledger.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.dao.EmptyResultDataAccessException;
import org.springframework.dao.QueryTimeoutException;
import org.springframework.transaction.CannotCreateTransactionException;
import org.springframework.transaction.IllegalTransactionStateException;
import org.springframework.transaction.TransactionSystemException;

class OutagesTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            08006, connection_failure,        true
            57P01, admin_shutdown,            true
            57014, query_canceled,            true
            53300, too_many_connections,      true
            40001, serialization_failure,     true
            55P03, lock_not_available,        true
            25006, read_only_sql_transaction, true
            42703, undefined_column,          false
            42601, syntax_error,              false
            22003, numeric_value_out_of_range, false
            23505, unique_violation,          false
            54001, statement_too_complex,     false
            P0001, raise_exception,           false
            """)
    void theStateDecidesWhateverWrapsIt(String state, String name, boolean outage) {
        SQLException cause = new SQLException(name, state);
        assertThat(Outages.explain(new DataAccessResourceFailureException("", cause)))
                .isEqualTo(outage);
        assertThat(Outages.explain(new TransactionSystemException("", new RuntimeException(cause))))
                .isEqualTo(outage);
    }

    @Test
    void aPoolWithNoConnectionToGiveIsAnOutage() {
        var timeout = new SQLTransientConnectionException("request timed out", "55000");
        assertThat(Outages.explain(new CannotCreateTransactionException("", timeout)))
                .isTrue();
        assertThat(Outages.explain(new TransactionSystemException("", new SQLException("Connection is closed"))))
                .isTrue();
    }

    @Test
    void withoutTheDriversWordOnlyATimeoutIsAnOutage() {
        assertThat(Outages.explain(new QueryTimeoutException(""))).isTrue();
        assertThat(Outages.explain(new EmptyResultDataAccessException(1))).isFalse();
        assertThat(Outages.explain(new IllegalTransactionStateException(""))).isFalse();
    }
}
