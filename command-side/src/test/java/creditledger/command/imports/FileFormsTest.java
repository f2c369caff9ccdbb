package creditledger.command.imports;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import creditledger.api.command.GrantCredits;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Category;
import creditledger.api.value.Origin;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileFormsTest {
    private static final String CLEAN =
            "account,amount,expires_at,reason\nacme,1200,2031-03-04T12:00:00Z,\"Café, moved\"\nglobex,5,,\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "account;amount;expires_at;reason\nacme;1200;2031-03-04T12:00:00Z;Café, moved\nglobex;5;;",
                "account\tamount\texpires_at\treason\racme\t1200\t2031-03-04T12:00:00Z\t\"Café, moved\"\rglobex\t5\t\t\r",
                "\uFEFF\"account\",amount,expires_at,reason\r\nacme,1200.0,2031-03-04 12:00:00+00,\"Café, moved\"\r\nglobex,5,,\r\n",
                " Reason , Expires At, AMOUNT, Account\n \"Café, moved\" , 2031-03-04 17:30+0530, 1 200, acme\n, , 5, globex\n",
                "\"Q1\" balances; \"draft\n\naccount,amount,expires_at,reason,\n,,,,\nacme,\"1,200.00\",2031-03-04 12:00:00 UTC,\"Café, moved\",\n  \nglobex,5,,\n\n"
            })
    void aFileAsPeopleSaveItReadsLikeACleanOne(String file) throws IOException {
        assertThat(grants(file.getBytes(UTF_8))).hasSize(2).isEqualTo(grants(CLEAN.getBytes(UTF_8)));
    }

    @Test
    void aCleanFileGivesItsValuesAndTheDefaults() throws IOException {
        assertThat(grants(CLEAN.getBytes(UTF_8)).get(0))
                .isEqualTo(new GrantCredits(
                        "acme",
                        new Origin(null, "admin", "Café, moved", Map.of()),
                        "opening-balance",
                        1200,
                        Instant.parse("2031-03-04T12:00:00Z"),
                        50,
                        Category.PAID,
                        null));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            acme,1.000,,                      | amount "1.000" is ambiguous
            acme,"1,000",,                    | amount "1,000" is ambiguous
            acme,"+1,000",,                   | amount "+1,000" is ambiguous
            acme,+1.500,,                     | amount "+1.500" is ambiguous
            acme,1,000,,                      | row has 5 cells and the header has 4
            acme,12                           | row has 2 cells and the header has 4
            acme,1.5,,                        | amount "1.5" is not a whole number
            acme,1.23457E+11,,                | amount "1.23457E+11" may have been rounded
            acme,-3,,                         | amount must be greater than or equal to 1
            acme,99999999999999999999,,       | amount must be less than or equal to 9007199254740991
            acme,,,x                          | amount is required
            acme,1,03/04/2030,                | expires_at "03/04/2030" is ambiguous
            acme,1,2030-04-03,                | expires_at "2030-04-03" has no offset. Add one, or give the parameter time_zone
            acme,1,2030-02-30T00:00:00Z,      | expires_at "2030-02-30T00:00:00Z" must be
            acme,1,,"open                     | row is not CSV
            Total,1205,,                      | account "Total" looks like a row of totals
            1.23457E+11,1,,                   | account "1.23457E+11" is an id that a spreadsheet has rounded
            1E+11,1,,                         | account "1E+11" is an id that a spreadsheet has rounded
            "1,23457E+11",1,,                 | account "1,23457E+11" is an id that a spreadsheet has rounded
            '#N/A,1,,'                        | account "#N/A" is what a spreadsheet shows in place of a value
            a b,1,,                           | account "a b" must be 1 to 128
            """)
    void aBadOrAmbiguousRowIsRefusedWithItsLineAndCause(String row, String fault) {
        assertThat(refusal(("Title\n" + CLEAN + "initech,1,,\"two\nlines\"\n" + row + "\nlast,1,,\n").getBytes(UTF_8)))
                .startsWith("line 7: " + fault);
    }

    @Test
    void aFileThatIsNotUtf8OrHasAnUnknownColumnOrNoHeaderIsRefused() {
        assertThat(refusal(CLEAN.getBytes(ISO_8859_1)))
                .startsWith("line 2: reason")
                .contains("is not UTF-8");
        assertThat(refusal(CLEAN.replace("expires_at", "expiry").getBytes(UTF_8)))
                .startsWith("line 1: \"expiry\" is not one of");
        assertThat(refusal(CLEAN.replace("reason", "Amount").getBytes(UTF_8)))
                .startsWith("line 1: amount is given more than once");
        assertThat(refusal(CLEAN.replace("é", "\0").getBytes(UTF_8))).contains("U+0000");
        assertThat(refusal(CLEAN.replace("é", "x".repeat(1000)).getBytes(UTF_8)))
                .contains("at most 1000 characters");
        assertThat(refusal(new byte[0])).contains("a header that names the columns account and amount");
    }

    @Test
    void anIgnoredColumnIsPassedOverEvenIfTheLedgerKnowsItsName() throws IOException {
        byte[] file = "account,amount,Priority,category,email\nacme,5,1,enterprise,a@example.com".getBytes(UTF_8);

        assertThat(grants(file, "priority", "Category", "email"))
                .isEqualTo(grants("account,amount\nacme,5".getBytes(UTF_8)));
        assertThat(refusal(file, "Amount")).isEqualTo("ignore_columns cannot name account or amount");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 | account,amount/a,447.22           | 44722
            2 | account;amount/a;1.447,2          | 144720
            2 | account;amount/a;1 447            | 144700
            2 | account,amount/a,"1,447.2200"     | 144722
            3 | account,amount/a,12.345           | 12345
            3 | account;amount/a;12,345/b;0,125   | 12345
            """)
    void anAmountWithDecimalsIsCountedInItsLastDigit(int decimals, String file, long credits) throws IOException {
        assertThat(grants(file.replace('/', '\n'), decimals, "UTC").get(0).amount())
                .isEqualTo(credits);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 | account,amount/a,0.0001                         | line 2: amount "0.0001" has more than 2 decimals
            2 | account,amount/a,1.000                          | line 2: amount "1.000" is ambiguous
            3 | account;amount/a;1.234/b;2,5                    | line 2: amount "1.234" is ambiguous
            0 | 7001,500/account,amount/a,1                     | line 1: row has a number where amount stands
            0 | account,amount/a,17/b,25/c,4/Yhteensa,46        | line 5: amount is the sum of the rows above
            0 | account,amount,price_amount/a,1,5               | line 2: price_currency is required
            0 | account,amount,price_amount,price_currency/a,1,10.00,EUR | line 2: price_amount "10.00" must be in
            0 | account,amount,expires_at/a,1,2035-10-28 02:30  | line 2: expires_at "2035-10-28 02:30" is skipped or
            """)
    void aFileThatWouldGrantTheWrongCreditsIsRefused(int decimals, String file, String fault) {
        assertThat(assertThrows(
                                RefusedException.class,
                                () -> grants(file.replace('/', '\n'), decimals, "Europe/Berlin"))
                        .problem()
                        .detail())
                .startsWith(fault);
    }

    @Test
    void aLastRowThatOnlyHappensToBeASumIsGrantedIfItHasAnIdOrFollowsFewerThanThree() throws IOException {
        assertThat(grants("account,amount\na,1\nb,2\nc,3", 0, "UTC")).hasSize(3);
        assertThat(grants("account,amount,operation_id\na,1,\nb,2,\nc,3,\nd,6,card", 0, "UTC"))
                .hasSize(4);
    }

    @ParameterizedTest
    @CsvSource({
        "2035-01-01, 2035-01-01T23:00:00Z",
        "2035-07-01 12:00, 2035-07-01T10:00:00Z",
        "2035-07-01T12:00Z, 2035-07-01T12:00:00Z"
    })
    void aTimeWithNoOffsetIsInTheGivenZoneAndABareExpiryIsTheEndOfItsDay(String cell, Instant expiry)
            throws IOException {
        assertThat(grants("account,amount,expires_at\na,1," + cell, 0, "Europe/Berlin")
                        .get(0)
                        .expiresAt())
                .isEqualTo(expiry);
    }

    private static String refusal(byte[] file, String... ignoredColumns) {
        return assertThrows(RefusedException.class, () -> grants(file, ignoredColumns))
                .problem()
                .detail();
    }

    private static List<GrantCredits> grants(byte[] file, String... ignoredColumns) throws IOException {
        return grants(file, new RowReader.Options(0, null, "admin"), ignoredColumns);
    }

    private static List<GrantCredits> grants(String file, int decimals, String zone) throws IOException {
        return grants(file.getBytes(UTF_8), new RowReader.Options(decimals, ZoneId.of(zone), "admin"));
    }

    private static List<GrantCredits> grants(byte[] file, RowReader.Options options, String... ignoredColumns)
            throws IOException {
        Faults faults = new Faults();
        List<Row> rows = new RowReader(Sheet.read(file, Set.of(ignoredColumns), faults), options, faults).read();
        faults.refuseIfAny();
        return rows.stream().map(Row::grant).toList();
    }
}
