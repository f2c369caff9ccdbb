package creditledger.system.reporting;

import static creditledger.system.reporting.Imports.counts;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Shared;
import creditledger.harness.Together;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImportIT {
    private final Account account = Shared.newAccount();

    @Test
    void aFileIsGrantedOnceHoweverOftenItIsSentAndADryRunOnlyCounts() {
        String file =
                "account;amount;operation_id;category;priority;reason\n$;10;;;;\n$;5;bonus;Promotional;1;Moved\n$;0;none;;;";

        assertThat(counts(send("?dry_run=true", file))).isEqualTo("2/0/1");
        assertThat(account.entries()).isEmpty();
        assertThat(counts(send("", file))).isEqualTo("2/0/1");
        assertThat(counts(send("", file))).isEqualTo("0/2/1");
        assertThat(counts(send("?dry_run=true", file))).isEqualTo("0/2/1");

        assertThat(account.entries())
                .map(entry ->
                        entry.get("operation_id").asString() + " " + entry.get("amount") + " " + entry.get("reason")
                                + " " + entry.at("/grant/category").asString() + " " + entry.at("/grant/priority"))
                .containsExactly("opening-balance 10 null paid 50", "bonus 5 \"Moved\" promotional 1");
    }

    @Test
    void theAnswerSumsTheRowsThatAreGrantedAndNamesTheTenLargest() {
        account.grant("g11", 11).expect(201);
        String file = Imports.file(
                "account,amount,operation_id,price_amount,price_currency",
                14,
                row -> (row < 12 ? "$," : "$-new,") + row + ",g" + row + (row % 2 == 0 ? ",100,usd" : ",,"));

        for (String query : List.of("?dry_run=true", "")) {
            Answer answer = send(query, file).expect(200);
            assertThat(List.of("credits", "accounts", "new_accounts"))
                    .map(answer::number)
                    .containsExactly(80L, 2L, 1L);
            assertThat(answer.at("prices")).hasToString("[{\"currency\":\"USD\",\"amount\":600}]");
            assertThat(answer.list("largest"))
                    .map(row -> row.path("amount").asInt())
                    .containsExactly(13, 12, 10, 9, 8, 7, 6, 5, 4, 3);
            assertThat(answer.number("largest.0.line")).isEqualTo(15);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "?dry_run=true"})
    void everyBadLineIsNamedNothingIsGrantedAndTheCorrectedFileGoesThrough(String query) {
        account.grant("known", 7).expect(201);
        String header = "account,operation_id,amount,expires_at\n";

        Answer refused = send(
                query,
                header
                        + "$,good,1,\n$,known,8,\n$,late,1,2020-01-01T00:00:00Z\n$,odd,1.000,\n$,good,1,\n$,huge,9007199254740991,");

        assertThat(refused.expect(400, "invalid_request").list("errors"))
                .map(error -> error.get("field").asString())
                .containsExactly(
                        "line 3: amount",
                        "line 4: expires_at",
                        "line 5: amount",
                        "line 6: operation_id",
                        "line 7: amount");
        assertThat(account.entries()).hasSize(1);
        assertThat(counts(send("", header + "$,good,1,\n$,known,7,\n$,late,1,2100-01-01T00:00:00Z")))
                .isEqualTo("2/1/0");
    }

    @Test
    void twoRunsAtOnceGrantEachRowOnceAndLeaveNoDeclines() {
        String file = Imports.file("account,amount,operation_id", 1_200, row -> "$,1,g" + row);

        List<Answer> answers = Together.run(2, run -> send("", file).expect(200));

        assertThat(answers.stream()
                        .mapToLong(answer -> answer.number("granted"))
                        .sum())
                .isEqualTo(1_200);
        assertThat(account.balance().number("sequence")).isEqualTo(1_200);
    }

    @Test
    void aFileThatWouldPassTheLimitOfGrantsIsRefusedWhole() {
        String header = "account,amount,operation_id";
        send("", Imports.file(header, 10_001, row -> "$,1,g" + row)).expect(400, "invalid_request");
        send("", Imports.file(header, 9_999, row -> "$,1,g" + row)).expect(200);
        String twoMore = header + "\n$,5,more\n$,5,most";

        assertThat(send("", twoMore).expect(400, "invalid_request").text("detail"))
                .startsWith("line 3: account would have more");
        assertThat(account.balance().number("sequence")).isEqualTo(9_999);

        account.revoke("g0").expect(200);
        assertThat(counts(send("", twoMore))).isEqualTo("2/0/0");
    }

    @Test
    void anUnknownColumnIsPassedOverOnlyWhenAskedAndABareDryRunIsRefused() {
        String file = "account,E-mail,amount\n$,a@example.com,3";

        send("", file).expect(400, "invalid_request");
        send("?ignore_columns=email&dry_run", file).expect(400, "invalid_request");
        Answer labelledAsAForm = Shared.client()
                .with("Content-Type", "application/x-www-form-urlencoded")
                .post("/v1/imports?ignore_columns=email,plan", file.replace("$", account.id()));

        assertThat(counts(labelledAsAForm)).isEqualTo("1/0/0");
    }

    @Test
    void tooManyRowsOrBytesAreTooLarge() {
        send("", Imports.file("account,amount", 100_001, row -> "a,1")).expect(413, "too_large");
        send("", " ".repeat(32 * 1024 * 1024 + 1)).expect(413, "too_large");
    }

    @Test
    void aKnownIdMustHaveTheFieldsThatItsGrantWasFirstMadeWith() {
        String query = "?decimals=2&time_zone=Europe/Berlin";
        String file =
                "account,amount,category,expires_at,price_amount,price_currency,reason\n$,447.22,paid,2135-01-01,999,eur,Moved";
        assertThat(send(query, file).expect(200).number("credits")).isEqualTo(44_722);
        account.write("grants/opening-balance/extend", "{\"expires_at\": null}").expect(200);

        assertThat(counts(send(query, file.replace("Moved", "Again")))).isEqualTo("0/1/0");
        assertThat(send(query, file.replace("paid", "promotional")).expect(400).text("detail"))
                .startsWith("line 2: category differs");
        assertThat(send(query, file.replace("2135-01-01", "")).expect(400).text("detail"))
                .startsWith("line 2: expires_at differs");
        assertThat(send(query, file.replace("eur", "usd")).expect(400).text("detail"))
                .endsWith("made with 999 EUR");
    }

    @Test
    void aStartThatIsStillToComeMakesAScheduledGrant() {
        String file = "account,amount,starts_at,expires_at\n$,10,2135-01-01,";

        assertThat(send("?time_zone=UTC", file + "2134-01-01").expect(400).text("detail"))
                .isEqualTo("line 2: expires_at must be later than starts_at");
        assertThat(counts(send("?time_zone=UTC", file))).isEqualTo("1/0/0");
        assertThat(account.entries().get(0).at("/balance/scheduled").longValue())
                .isEqualTo(10);
        assertThat(send("?time_zone=UTC", file.replace("2135", "2136"))
                        .expect(400)
                        .text("detail"))
                .startsWith("line 2: starts_at differs");
    }

    private Answer send(String query, String file) {
        return Imports.send(Shared.client(), query, file.replace("$", account.id()));
    }
}
