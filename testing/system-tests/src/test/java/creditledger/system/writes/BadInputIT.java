package creditledger.system.writes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Shared;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputIT {
    private static final String CAPTURE = "reservations/held/capture";
    private static final String EXTEND = "reservations/held/extend";
    private static final String LIMIT = "limits/cap";
    private static final String APPROVAL = "'approval':{'id':'ok-1','approved_by':'support'}";

    /** A good body for each command, without its amount. */
    private static final Map<String, String> GOOD = new TreeMap<>(Map.of(
            "grants",
            "'operation_id':'new'",
            "reservations",
            "'operation_id':'new'",
            "charges",
            "'operation_id':'new'",
            "refunds",
            "'operation_id':'spent'," + APPROVAL,
            CAPTURE,
            "'final':true",
            EXTEND,
            "'ttl_seconds':60",
            "grants/pay-1/revoke",
            "'reason':'mistake'",
            "allowances",
            "'operation_id':'new','every':'month'",
            "allowances/plan/change",
            "'rollover_cap':1",
            LIMIT,
            "'every':'day'"));

    private static Account account;

    @BeforeAll
    static void openAccount() {
        account = Shared.newAccount();
        account.grant("pay-1", 100).expect(201);
        account.authorize("held", 10, "ttl_seconds", 86_400).expect(201);
        account.charge("spent", 5).expect(201);
    }

    @AfterEach
    void nothingWasWritten() {
        assertThat(account.balance().number("sequence")).isEqualTo(3);
    }

    static Stream<Arguments> amounts() {
        return GOOD.keySet().stream()
                .flatMap(path -> Stream.of(
                                "0",
                                "-1",
                                "1.5",
                                "1.0",
                                "1e2",
                                "'1'",
                                "null",
                                "true",
                                "[1]",
                                "{}",
                                "9007199254740992",
                                "18446744073709551617")
                        .filter(amount ->
                                !(amount.equals("0") && List.of(CAPTURE, LIMIT).contains(path)))
                        .map(amount -> arguments(path, amount)));
    }

    @ParameterizedTest
    @MethodSource("amounts")
    void anAmountIsNeverRoundedOrCoerced(String path, String amount) {
        refused(path, "{" + GOOD.get(path) + ",'amount':" + amount + "}", "amount");
    }

    static Stream<Arguments> fieldsOfEveryWrite() {
        String pairs = IntStream.range(0, 51).mapToObj(i -> "'k" + i + "':'v'").collect(Collectors.joining(","));
        return Stream.of(
                arguments("amuont", "'amuont':1"),
                arguments("actor", "'actor':'someone'"),
                arguments("reason", "'reason':'a','reason':'b'"),
                arguments("reason", "'reason':5"),
                arguments("reason", "'reason':'" + "x".repeat(1001) + "'"),
                arguments("reason", "'reason':'a\\u0000b'"),
                arguments("reason", "'reason':'\\ud83d'"),
                arguments("metadata", "'metadata':[]"),
                arguments("metadata", "'metadata':{'k':1}"),
                arguments("metadata", "'metadata':{'k':null}"),
                arguments("metadata", "'metadata':{'k':{'deep':'v'}}"),
                arguments("metadata", "'metadata':{'k':'a','k':'b'}"),
                arguments("metadata", "'metadata':{'k':'\\u0000'}"),
                arguments("metadata", "'metadata':{'\\u0000':'v'}"),
                arguments("metadata", "'metadata':{'\\udc00':'v'}"),
                arguments("metadata", "'metadata':{'" + "k".repeat(41) + "':'v'}"),
                arguments("metadata", "'metadata':{'k':'" + "v".repeat(501) + "'}"),
                arguments("metadata", "'metadata':{" + pairs + "}"));
    }

    @ParameterizedTest
    @MethodSource("fieldsOfEveryWrite")
    void everyWriteChecksTheSameFields(String field, String bad) {
        GOOD.forEach((path, good) -> refused(path, "{" + bad + "," + good + ",'amount':1}", field));
        for (String path : List.of("reservations/held/release", "allowances/plan/end", LIMIT + "/remove")) {
            refused(path, "{" + bad + "}", field);
        }
    }

    static Stream<String> labels() {
        return Stream.of(
                "[]",
                "'ann'",
                "{'':%s}",
                "{'Member':%s}",
                "{'a-b':%s}",
                "{'a\\n':%s}",
                "{'" + "k".repeat(41) + "':%s}",
                "{'k':%1$s,'k':%1$s}",
                "{'k':null}",
                IntStream.range(0, 9).mapToObj(i -> "'k" + i + "':%1$s").collect(Collectors.joining(",", "{", "}")));
    }

    @ParameterizedTest
    @MethodSource("labels")
    void labelsAndFiltersHaveUpToEightWellFormedKeys(String shape) {
        refusedAsLabels(shape.formatted("'v'"));
        refusedAsFilter(shape.formatted("['v']"));
    }

    static Stream<String> labelValues() {
        return Stream.of("''", "7", "true", "null", "['v']", "'a\\u0000'", "'\\ud83d'", "'" + "v".repeat(129) + "'");
    }

    @ParameterizedTest
    @MethodSource("labelValues")
    void aLabelsValueIsShortText(String value) {
        refusedAsLabels("{'k':" + value + "}");
        refusedAsFilter("{'k':[" + value + "]}");
    }

    @Test
    void aFilterHasAListOfUpToAHundredValuesForEachKey() {
        for (String values : List.of("'v'", "[]", "['v'" + ",'v'".repeat(100) + "]")) {
            refusedAsFilter("{'k':" + values + "}");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            grants                    | expires_at     | '2999-01-01T00:00:00'
            grants                    | expires_at     | '2999-01-01'
            grants                    | expires_at     | '2999-02-30T00:00:00Z'
            grants                    | expires_at     | 32472144000
            grants                    | priority       | -1
            grants                    | priority       | 101
            grants                    | priority       | 1.5
            grants                    | priority       | '1'
            grants                    | priority       | ''
            grants                    | priority       | 4294967297
            grants                    | category       | 'PAID'
            grants                    | category       | 0
            grants                    | price          | 5
            grants                    | price          | {'amount':100}
            grants                    | price          | {'currency':'USD'}
            grants                    | price          | {'amount':-1,'currency':'USD'}
            grants                    | price          | {'amount':9.99,'currency':'USD'}
            grants                    | price          | {'amount':1,'currency':'USD','tax':1}
            reservations              | ttl_seconds    | 0
            reservations              | ttl_seconds    | 604801
            reservations              | ttl_seconds    | '60'
            reservations              | ttl_seconds    | ''
            reservations              | expires_at     | '2999-01-01T00:00:00Z'
            charges                   | ttl_seconds    | 60
            reservations/held/capture | overage        | 'allow'
            reservations/held/capture | labels         | {'member':'ann'}
            grants                    | labels         | {'member':'ann'}
            grants                    | starts_at      | '2999-01-01'
            allowances                | starts_at      | '2999-01-01T00:00:00'
            allowances                | expires_at     | '2999-01-01T00:00:00Z'
            allowances                | time_zone      | 'Mars/Olympus'
            allowances                | time_zone      | ''
            allowances                | periods        | 0
            allowances                | periods        | 367
            allowances                | periods        | '12'
            allowances                | rollover_cap   | -1
            allowances                | rollover_cap   | 1.5
            allowances                | priority       | 101
            allowances                | price          | {'amount':100}
            allowances/plan/change    | every          | 'day'
            allowances/plan/change    | price          | {'amount':-1,'currency':'USD'}
            limits/cap                | time_zone      | 'Mars/Olympus'
            limits/cap                | per            | 'Member'
            limits/cap                | per            | ''
            limits/cap                | per            | ['member']
            """)
    void aBadValueIsNamed(String path, String field, String value) {
        refusedWith(path, field, value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            grants                    | amount               | {'operation_id':'new'}
            grants                    | operation_id         | {'amount':1}
            reservations              | amount               | {'operation_id':'new'}
            reservations              | operation_id         | {'amount':1,'operation_id':null}
            charges                   | amount               | {'operation_id':'new'}
            charges                   | operation_id         | {'amount':1}
            reservations/held/capture | final                | {'final':'false'}
            reservations/held/capture | final                | {'final':''}
            reservations/held/capture | final                | {'final':0}
            reservations/held/capture | amount               | {'amount':1,'amount':2}
            reservations/held/release | amount               | {'amount':1}
            reservations/held/extend  | ttl_seconds          | {'ttl_seconds':0}
            reservations/held/extend  | ttl_seconds          | {'ttl_seconds':604801}
            refunds                   | approval             | {'operation_id':'spent'}
            refunds                   | approval.id          | {'operation_id':'spent','approval':{'approved_by':'a'}}
            refunds                   | approval.id          | {'operation_id':'spent','approval':{'id':'a b','approved_by':'a'}}
            refunds                   | approval.approved_by | {'operation_id':'spent','approval':{'id':'a'}}
            refunds                   | operation_id         | {'approval':{'id':'a','approved_by':'a'}}
            expire                    | amount               | {'amount':1}
            allowances                | every                | {'operation_id':'new','amount':1}
            allowances                | every                | {'operation_id':'new','amount':1,'every':'hour'}
            allowances                | amount               | {'operation_id':'new','every':'day'}
            allowances/plan/change    | amount               | {}
            allowances/plan/change    | rollover_cap         | {'rollover_cap':-1}
            allowances/plan/end       | when                 | {'when':'tomorrow'}
            limits/cap                | every                | {'amount':1}
            limits/cap                | every                | {'amount':1,'every':'year'}
            limits/cap                | amount               | {'every':'day'}
            limits/a%20b              | id                   | {'amount':1,'every':'day'}
            limits/cap/remove         | amount               | {'amount':1}
            """)
    void aMissingOrMisplacedFieldIsNamed(String path, String field, String body) {
        refused(path, body, field);
    }

    static Stream<String> ids() {
        return Stream.of("a b", "a\u00a0b", "a\u200db", "a".repeat(129));
    }

    @ParameterizedTest
    @MethodSource("ids")
    @ValueSource(strings = {"", ".", "..", "_debt", "_refund.1", "_any.thing", "a\\n"})
    void anOperationIdMustHaveTheFormOfAnId(String id) {
        for (String path : List.of("grants", "reservations", "charges")) {
            refused(path, "{'operation_id':'" + id + "','amount':1}", "operation_id");
        }
        refused("allowances", "{'operation_id':'" + id + "','amount':1,'every':'day'}", "operation_id");
    }

    @ParameterizedTest
    @MethodSource("ids")
    void anAccountMustHaveTheFormOfAnId(String id) {
        assertNames(Shared.client().account(id).grant("pay-1", 1), "account");
    }

    @Test
    void anIdInAPathIsCheckedToo() {
        account.capture("a b").expect(400, "invalid_request");
        account.revoke("a b").expect(400, "invalid_request");
    }

    @Test
    void aSemicolonDoesNotCutAnIdShort() {
        account.write("reservations/held;x=1/capture", "{}").expect(400);
        account.client()
                .with("Idempotency-Key", "k")
                .post("/v1/accounts/" + account.id() + ";x=1/" + CAPTURE, "{}")
                .expect(400);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{", "[]", "null", "7", "{} {}", "{}x", "amount=1", "{\"amount\":NaN}", "{\"amount\":01}"})
    void aBodyMustBeOneJsonObject(String body) {
        assertThat(account.write(CAPTURE, body).expect(400, "invalid_request").list("errors"))
                .isNotEmpty();
    }

    @Test
    void aBodyMustBeUtf8AndShallow() {
        account.write(CAPTURE, "{\"reason\":\"café\"}".getBytes(StandardCharsets.ISO_8859_1))
                .expect(400, "invalid_request");
        account.write(CAPTURE, "{\"metadata\":" + "[".repeat(60_000)).expect(400, "invalid_request");
    }

    @Test
    void anExtensionNeedsAnAmountOrATime() {
        account.extend("held").expect(400, "invalid_request");
    }

    @Test
    void aWriteTakesNoQueryParameter() {
        refused(CAPTURE + "?amount=1", "{}", "amount");
    }

    private static void refusedAsLabels(String value) {
        List.of("reservations", "charges").forEach(path -> refusedWith(path, "labels", value));
    }

    private static void refusedAsFilter(String value) {
        List.of("grants", "allowances").forEach(path -> refusedWith(path, "applies_to", value));
        refusedWith(LIMIT, "where", value);
    }

    private static void refusedWith(String path, String field, String value) {
        refused(path, "{'" + field + "':" + value + "," + GOOD.get(path) + ",'amount':1}", field);
    }

    private static void refused(String path, String body, String field) {
        assertNames(account.write(path, body.replace('\'', '"')), field);
    }

    private static void assertNames(Answer answer, String field) {
        assertThat(answer.expect(400, "invalid_request").list("errors"))
                .as("%s", answer)
                .anySatisfy(error -> {
                    assertThat(error.get("field").stringValue()).startsWith(field);
                    assertThat(error.get("message").stringValue()).isNotBlank();
                });
    }
}
