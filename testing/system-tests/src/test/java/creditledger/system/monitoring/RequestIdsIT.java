package creditledger.system.monitoring;

import static creditledger.system.monitoring.Monitored.DATABASE;
import static creditledger.system.monitoring.Monitored.NODE;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Shared;
import java.sql.Connection;
import java.sql.Statement;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RequestIdsIT {
    private static final String HEADER = "X-Request-Id";
    private static final String OURS = "[0-9a-f]{16}";

    @Test
    void everyKindOfAnswerHasAnIdOfItsOwn() {
        Account account = Shared.newAccount();
        Stream<Answer> answers = Stream.of(
                account.grant("pay-1", 1).expect(201),
                account.get("balance?after=0").expect(200),
                Shared.client().anonymous().get("/v1/me").expect(401),
                Shared.client().get("/v1/unknown").expect(404),
                Shared.client().get("/v1/%00").expect(400));

        assertThat(answers.map(answer -> answer.header(HEADER).orElse("")))
                .doesNotHaveDuplicates()
                .allMatch(id -> id.matches(OURS));
    }

    @Test
    void aCallersIdIsKeptOnlyIfItIsPlain() {
        assertThat(idFor("trace-1:a.b")).isEqualTo("trace-1:a.b");
        assertThat(Stream.of("a\", \"level\": \"x", "a] ERROR [b", "${java:version}", "%n", "a".repeat(129))
                        .map(RequestIdsIT::idFor))
                .allMatch(id -> id.matches(OURS));
    }

    @Test
    void aFaultInOurSqlIsA500WhoseCauseIsLoggedAsJsonUnderTheRequestsId() throws Exception {
        Account account = NODE.client().with(HEADER, "find-me").newAccount();
        DATABASE.execute("alter table projection.operation rename column status to gone");
        try {
            account.get("operations?status=held&consistency=eventual").expect(500, "internal_error");
        } finally {
            DATABASE.execute("alter table projection.operation rename column gone to status");
        }

        Waiting.eventually()
                .untilAsserted(() -> assertThat(Monitored.logOf("find-me"))
                        .anyMatch(line -> line.at("/error/message").asString().contains("does not exist"))
                        .anyMatch(line -> line.path("message").asString().contains(account.path("operations"))));
    }

    @Test
    void aLockTimeoutIsA503() throws Exception {
        try (Connection blocker = DATABASE.connect();
                Statement sql = blocker.createStatement()) {
            blocker.setAutoCommit(false);
            sql.execute("lock table projection.operation");

            NODE.client().newAccount().get("operations?consistency=eventual").expect(503, "unavailable");
        }
    }

    private static String idFor(String given) {
        return Shared.client().with(HEADER, given).get("/v1/me").header(HEADER).orElseThrow();
    }
}
