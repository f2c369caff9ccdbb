package creditledger.system.reads;

import static creditledger.system.reads.Lists.read;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadReadsIT {
    private final Account account = Shared.newAccount();

    @ParameterizedTest
    @CsvSource(delimiter = ' ', textBlock = """
            ?prefix=a%20 prefix
            ?prefix=a%00 prefix
            ?limit=0 limit
            ?cursor=YWNjb3VudHMgAA cursor
            /a%20b/balance account
            /a%20b/entries account
            /a%20b/operations account
            /a%20b/grants/b account
            /a/balance?at=2030-01-01T00:00:00 at
            /a/balance?at= at
            /a/balance?after=-1 after
            /a/balance?after=soon after
            /a/balance?after=1&at=2030-01-01T00:00:00Z after
            /a/balance?consistency=strong consistency
            /a/balance?limit=1 limit
            /a/entries?limit=1001 limit
            /a/entries?limit=1.5 limit
            /a/entries?type=spent type
            /a/entries?type=granted, type
            /a/entries?type= type
            /a/entries?type=granted&type=charged type
            /a/entries?operation_id=a%00 operation_id
            /a/entries?operation_id= operation_id
            /a/entries?from=yesterday from
            /a/entries?to=2030-01-01 to
            /a/entries?order=up order
            /a/entries?order=ASC order
            /a/balance?consistency=EVENTUAL consistency
            /a/entries?order= order
            /a/entries?limit= limit
            /a/balance?after=%20 after
            /a/entries?limit limit
            /a/balance?after= after
            /a/balance?consistency= consistency
            /a/entries?cursor=%21 cursor
            /a/entries?kind=granted kind
            /a/operations?status=active status
            /a/operations?status= status
            /a/operations/a%20b operation_id
            /a/grants?status=held status
            /a/grants?cursor=Z3JhbnRzIGEgMSBzb29u cursor
            /a/grants/a%20b grant_id
            /a/grants?cursor=Z3JhbnRzIGEgMSBpbmZpbml0eSAA cursor
            /a/allowances?status=expired status
            /a/allowances?cursor=YWxsb3dhbmNlcyBhIHg cursor
            /a/allowances/a%20b allowance_id
            /a/limits?label.Member=ann label.Member
            /a/limits?label.member=a%00 label.member
            /a/budgets?cursor=YnVkZ2V0cyBiIHVzLTE cursor
            """)
    void aBadParameterIsRefusedByName(String path, String field) {
        Answer refusal = Shared.client().get("/v1/accounts" + path).expect(400, "invalid_request");

        assertThat(refusal.text("errors.0.field")).isEqualTo(field);
    }

    @Test
    void anEmptyCursorOrPrefixMeansNone() {
        account.grant("pay-1", 1).expect(201);

        assertThat(read(account, "entries?cursor=").list("data")).hasSize(1);
        assertThat(Shared.client().read("/v1/accounts?prefix=&cursor=&limit=1").list("data"))
                .hasSize(1);
    }

    @Test
    void aCursorServesOnlyTheListThatGaveIt() {
        account.grant("one", 1).expect(201);
        account.grant("two", 1).expect(201);
        String cursor = "cursor=" + read(account, "entries?limit=1").text("next_cursor");

        account.get("entries?order=asc&" + cursor).expect(400, "invalid_request");
        account.get("operations?" + cursor).expect(400, "invalid_request");
        Shared.newAccount().get("entries?" + cursor).expect(400, "invalid_request");
    }
}
