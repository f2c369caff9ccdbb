package creditledger.system.monitoring;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Json;
import creditledger.harness.Project;
import creditledger.harness.Unchecked;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Holds the files in deploy/ and the pages about them to what the jar exports. */
class RulesAndDashboardIT {
    private static final Pattern NOT_SELECTORS =
            Pattern.compile("\\[[^]]*]|\\w+ by \\([^)]*\\)|\\w+\\(|\\b(and|or)\\b|, \"\\w*\"");
    private static final Pattern SELECTOR = Pattern.compile("\\b([a-z_]\\w*)(\\{[^}]*})?");
    private static final Pattern LABEL = Pattern.compile("(\\w+)[=!]~?\"([^\"]*)\"");

    /** These come from Prometheus and from its node_exporter. */
    private static final Set<String> OF_OTHERS =
            Set.of("up", "node_filesystem_avail_bytes", "node_filesystem_size_bytes");

    private final JsonNode rules = new JsonMapper().valueToTree(new Yaml().load(read("deploy/prometheus/alerts.yml")));
    private final Set<String> exported = Monitored.scrape().keySet();

    @Test
    void everyMetricAndLabelThatARuleOrAPanelNamesIsExported() {
        JsonNode dashboard = Json.parse(read("deploy/grafana/dashboards/credit-ledger.json"));
        for (JsonNode file : List.of(rules, dashboard)) {
            assertThat(file.findValuesAsString("expr"))
                    .isNotEmpty()
                    .allSatisfy(
                            query -> assertThat(missingFrom(query)).as(query).isEmpty());
        }
    }

    @Test
    void aMisspeltMetricOrLabelWouldBeNoticed() {
        assertThat(
                        missingFrom(
                                "max by (job) (rate(legder_entries_total[5m])) > 0 and ledger_findings{kind=~\"broken_chain|typo\"}"))
                .containsExactly("legder_entries_total", "ledger_findings kind=\"typo\"");
    }

    @Test
    void everyAlertHasASectionInTheRunbookAndARuleTest() {
        List<String> alerts = rules.findValuesAsString("alert");
        assertThat(read("docs/runbook.md")
                        .lines()
                        .filter(line -> line.startsWith("### Ledger"))
                        .map(line -> line.substring(4)))
                .containsExactlyInAnyOrderElementsOf(alerts);
        assertThat(read("deploy/prometheus/alerts-test.yml")).contains(alerts);
    }

    @Test
    void everyMetricOfTheLedgersIsDocumented() {
        assertThat(read("docs/monitoring.md"))
                .contains(exported.stream()
                        .filter(series -> series.startsWith("ledger_"))
                        .map(series -> "`" + series.replaceFirst("(_bucket|_count|_sum|_max)?(\\{.*)?$", "") + "`")
                        .collect(Collectors.toSet()));
    }

    /** Prometheus itself adds the label {@code job}. */
    private List<String> missingFrom(String query) {
        List<String> missing = new ArrayList<>();
        Matcher selector = SELECTOR.matcher(NOT_SELECTORS.matcher(query).replaceAll(" "));
        while (selector.find()) {
            String name = selector.group(1);
            List<String> series = exported.stream()
                    .filter(one -> one.equals(name) || one.startsWith(name + "{"))
                    .toList();
            if (series.isEmpty() && !OF_OTHERS.contains(name)) {
                missing.add(name);
            }
            LABEL.matcher(selector.group())
                    .results()
                    .filter(label -> !label.group(1).equals("job"))
                    .flatMap(label ->
                            Stream.of(label.group(2).split("\\|")).map(value -> label.group(1) + "=\"" + value + "\""))
                    .filter(label -> series.stream().noneMatch(one -> one.contains(label)))
                    .forEach(label -> missing.add(name + " " + label));
        }
        return missing;
    }

    private static String read(String file) {
        return Unchecked.get(() -> Files.readString(Project.root().resolve(file)));
    }
}
