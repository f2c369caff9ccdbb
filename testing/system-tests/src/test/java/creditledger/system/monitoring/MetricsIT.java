package creditledger.system.monitoring;

import static creditledger.system.monitoring.Monitored.NODE;
import static creditledger.system.monitoring.Monitored.scrape;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.harness.Shared;
import creditledger.system.access.Credentials;
import creditledger.system.access.SplitLedger;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MetricsIT {
    @Test
    void entriesRefusalsAndCommandsAreCountedWithNoAccountsId() {
        Account account = NODE.client().newAccount();
        Map<String, Double> before = scrape();

        account.grant("pay-1", 10).expect(201);
        account.write("reservations", "once", Json.object("operation_id", "job-1", "amount", 7))
                .expect(201);
        account.write("reservations", "once", Json.object("operation_id", "job-1", "amount", 7))
                .expect(201);
        account.authorize("job-2", 7).expect(402);
        NODE.client().anonymous().get("/v1/me").expect(401);
        NODE.client()
                .batch(List.of(
                        account.item("charges", "a", Json.object("operation_id", "job-3", "amount", 7)),
                        account.item("charges", "b", Json.object("operation_id", "job-4", "amount", 1)),
                        account.item("charges", "c", Json.object("amount", 1))))
                .expect(200);

        Map<String, Double> after = scrape();
        Map.of(
                        "ledger_entries_total{type=\"granted\"}", 1,
                        "ledger_entries_total{type=\"reserved\"}", 1,
                        "ledger_entries_total{type=\"charged\"}", 1,
                        "ledger_entries_total{type=\"declined\"}", 2,
                        "ledger_refusals_total{code=\"insufficient_credits\"}", 2,
                        "ledger_refusals_total{code=\"unauthenticated\"}", 1,
                        "ledger_refusals_total{code=\"invalid_request\"}", 1,
                        "ledger_command_seconds_count{kind=\"authorize\"}", 3,
                        "ledger_command_seconds_count{kind=\"batch\"}", 1)
                .forEach((series, rise) ->
                        assertThat(after.get(series)).as(series).isEqualTo(before.get(series) + rise));
        assertThat(after).containsKey("ledger_command_seconds_bucket{kind=\"authorize\",le=\"0.1\"}");
        assertThat(after.keySet()).noneMatch(series -> series.contains(account.id()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"prometheus", "health", "health/command", "health/query"})
    void metricsAndHealthNeedTheScopeReadOnEveryAccount(String endpoint) {
        Client admin = Shared.client();
        String path = "/actuator/" + endpoint;

        admin.anonymous().get(path).expect(401, "unauthenticated");
        admin.as(Credentials.key(admin, null, "settle")).get(path).expect(403, "forbidden");
        admin.as(Credentials.key(admin, "acme", "read")).get(path).expect(403, "forbidden");
        admin.as(Credentials.key(admin, null, "read")).read(path);
    }

    @Test
    void aScraperThatAsksForOpenMetricsGetsIt() {
        Client prometheus = NODE.client().with("Accept", "application/openmetrics-text;version=1.0.0,text/plain;q=0.5");

        assertThat(prometheus.get("/actuator/prometheus").expect(200).body()).endsWith("# EOF\n");
    }

    @Test
    void readinessIsOpenAndShowsNoDetails() {
        assertThat(NODE.client().anonymous().get("/actuator/health/readiness").body())
                .isEqualTo("{\"status\":\"UP\"}");
    }

    @Test
    void aNodeReportsTheHealthOfItsOwnSideAlone() {
        SplitLedger ledger = SplitLedger.get();

        assertThat(ledger.command
                        .client()
                        .read("/actuator/health")
                        .at("components")
                        .propertyNames())
                .contains("command")
                .doesNotContain("query");
        assertThat(ledger.query
                        .client()
                        .read("/actuator/health")
                        .at("components")
                        .propertyNames())
                .contains("query")
                .doesNotContain("command");
    }
}
