package creditledger.system.reads;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.harness.Project;
import creditledger.harness.Shared;
import java.nio.file.Files;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Label filters and usage, on one team's history. */
class LabelsIT {
    private static final String EVER = "from=2020-01-01T00:00:00Z&to=2100-01-01T00:00:00Z";
    private static final String AWKWARD = "=cmd|'/c \"x\"';@a,\\ <b>%s é&+\n" + UUID.randomUUID();
    private static final Account TEAM = Shared.newAccount();

    private static Account member;

    @BeforeAll
    static void spend() {
        TEAM.grant("pay", 100).expect(201);
        TEAM.authorize("mine", 10, "labels", Map.of("member", "m_1", "model", "large"))
                .expect(201);
        TEAM.capture("mine", "amount", 8).expect(200);
        TEAM.refund("mine", "ticket", "amount", 3).expect(201);
        TEAM.charge("theirs", 5, "labels", Map.of("member", AWKWARD, "model", "large"))
                .expect(201);
        TEAM.charge("plain", 2).expect(201);
        TEAM.charge("too-much", 1_000, "labels", Map.of("member", "m_1")).expect(402);
        TEAM.authorize("reused", 1, "labels", Map.of("member", "m_1")).expect(201);
        TEAM.release("reused").expect(200);
        TEAM.authorize("reused", 1, "labels", Map.of("member", "m_3")).expect(201);
        TEAM.authorize("open", 1, "labels", Map.of("member", "m_1")).expect(201);
        Answer token = TEAM.client()
                .post(TEAM.path("tokens"), Json.object("scopes", List.of("read"), "labels", Map.of("member", "m_1")));
        member = TEAM.client().as(token.text("token")).account(TEAM.id());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            entries?order=asc                | 2 3 4 7 8 9 11
            entries?type=declined,captured   | 7 3
            entries?operation_id=reused      | 9 8
            entries?operation_id=theirs      | ''
            entries?label.model=large        | 4 3 2
            operations?consistency=fresh     | 11 2
            operations?status=held           | 11
            operations?status=captured       | 2
            operations?label.model=small     | ''
            """)
    void aFilterAndATokensLabelsNarrowAListAlike(String list, String sequences) {
        assertThat(sequences(TEAM, list + "&label.member=m_1")).isEqualTo(sequences);
        assertThat(sequences(member, list)).isEqualTo(sequences);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fresh", "eventual"})
    void aTokenGetsOnlyItsOwnOperations(String consistency) {
        TEAM.entries();

        assertThat(read(member, "operations/mine?consistency=" + consistency).text("labels.model"))
                .isEqualTo("large");
        Stream.of("theirs", "plain", "reused")
                .forEach(id -> member.get("operations/" + id + "?consistency=" + consistency)
                        .expect(404, "operation_not_found"));
    }

    @Test
    void aTokenExportsAndSumsOnlyItsOwnEntriesAndSeesTheSharedBalance() {
        assertThat(read(member, "entries.jsonl").body().lines()).hasSize(7).allMatch(line -> line.contains("m_1"));
        assertThat(read(member, "entries.csv").body().lines().skip(1))
                .hasSize(7)
                .allMatch(line -> line.contains("m_1"));
        assertThat(usage(read(member, "usage?group_by=member&" + EVER), "member"))
                .containsExactly("m_1 8 3");
        assertThat(member.funds()).isEqualTo("86/2");
        member.client().get("/v1/usage?" + EVER).expect(403, "forbidden");
    }

    @ParameterizedTest
    @ValueSource(strings = {"entries?", "entries.csv?", "entries.jsonl?", "operations?", "usage?" + EVER + "&"})
    void aTokenCannotAskForAnotherMember(String path) {
        member.get(path + "label.member=m_3").expect(403, "forbidden");
    }

    @Test
    void usageAddsUpToTheBalanceInRestAndInSql() throws SQLException {
        assertThat(usage(read(TEAM, "usage?group_by=model&" + EVER), "model"))
                .containsExactly("null 2 0", "large 13 3");
        assertThat(TEAM.balance().number("captured")).isEqualTo(15);
        assertThat(Shared.database().column("""
                select concat_ws(' ', labels ->> 'model', sum(captured), sum(refunded)) from reporting.usage
                where account = ? group by labels ->> 'model' order by 1""", TEAM.id())).containsExactly("2 0", "large 13 3");
    }

    @Test
    void aValueStaysTextInFiltersCursorsCsvAndSql() throws SQLException {
        String filter = "label.member=" + Client.escape(AWKWARD);

        assertThat(sequences(TEAM, "entries?" + filter)).isEqualTo("5");
        assertThat(usage(TEAM.client().read("/v1/usage?group_by=account&" + EVER + "&" + filter), "account"))
                .containsExactly(TEAM.id() + " 5 0");
        assertThat(TEAM.client().walk(TEAM.path("usage?group_by=member&limit=1&" + EVER)))
                .map(row -> row.at("/labels/member").stringValue(null))
                .containsExactly(null, AWKWARD, "m_1");
        assertThat(read(TEAM, "entries.csv?" + filter).body()).contains(",\"{\"\"member\"\":\"\"=cmd", ";'@a");
        for (String view : List.of("ledger_entry", "operation")) {
            assertThat(Shared.database()
                            .column(
                                    "select labels ->> 'member' from reporting." + view
                                            + " where account = ? and sequence = 5",
                                    TEAM.id()))
                    .containsExactly(AWKWARD);
        }
    }

    @Test
    void theQueryInTheDocsSumsByLocalDayAndMember() throws Exception {
        String query = Files.readString(Project.root().resolve("docs/usage.md")).split("```sql|;\\n```", -1)[1];

        assertThat(Shared.database()
                        .column("select sum(captured) from (" + query.replace("acme", TEAM.id())
                                + ") q where member = 'm_1'"))
                .containsExactly("8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            entries?label.Member=a                 | label.Member
            entries?label.=a                       | label.
            entries?label.member=                  | label.member
            entries?label.member=a%00              | label.member
            operations?label.member=a&label.member=b | label.member
            grants?label.member=a                  | label.member
            usage?to=2100-01-01T00:00:00Z          | from
            usage?from=2100-01-01T00:00:00Z&to=2100-01-01T00:00:00Z | to
            usage?EVER&interval=week               | interval
            usage?EVER&time_zone=Mars/Olympus      | time_zone
            usage?EVER&group_by=a,b,c,d            | group_by
            usage?EVER&group_by=a,a                | group_by
            usage?EVER&group_by=a,                 | group_by
            usage?EVER&cursor=x                    | cursor
            """)
    void aBadParameterIsNamed(String path, String field) {
        assertThat(TEAM.get(path.replace("EVER", EVER)).expect(400).text("errors.0.field"))
                .isEqualTo(field);
    }

    private static Answer read(Account account, String path) {
        return account.client().read(account.path(path));
    }

    private static String sequences(Account account, String list) {
        return account.client().walk(account.path(list + "&limit=2")).stream()
                .map(item -> item.get("sequence").asString())
                .collect(Collectors.joining(" "));
    }

    private static List<String> usage(Answer answer, String key) {
        return answer.list("data").stream()
                .map(row -> row.get("labels").get(key).stringValue("null") + " " + row.get("captured") + " "
                        + row.get("refunded"))
                .toList();
    }
}
