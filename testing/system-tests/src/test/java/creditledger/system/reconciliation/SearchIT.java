package creditledger.system.reconciliation;

import static creditledger.system.reconciliation.Audited.CLIENT;
import static creditledger.system.reconciliation.Audited.MAINTENANCE;
import static creditledger.system.reconciliation.Audited.report;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Client;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** It runs on the audited ledger, whose tables may be rebuilt. */
class SearchIT {
    private static final Map<String, List<String>> FOUND = Map.ofEntries(
            Map.entry("northwind", List.of("Northwind", "cust-northwind-eu")),
            Map.entry("CUST-NORTH", List.of("cust-northwind-eu")),
            Map.entry("@acme.COM", List.of("jane@acme.com")),
            Map.entry("%", List.of("100%_a\\b..")),
            Map.entry("%_A\\", List.of("100%_a\\b..")),
            Map.entry("..", List.of("100%_a\\b..")),
            Map.entry("north_ind", List.of()),
            Map.entry("ОСКВ", List.of("Москва-顧客😀")),
            Map.entry("客😀", List.of("Москва-顧客😀")),
            Map.entry("STRASSE", List.of("Große-Straße")),
            Map.entry("GROẞE", List.of("Große-Straße")),
            Map.entry("οδος", List.of("ΟΔΟΣΑ")),
            Map.entry("izmir", List.of("İZMİR")));

    @Test
    void anyPartOfAnAccountsIdFindsItInAnyCaseAlsoAfterARebuild() {
        FOUND.values().stream()
                .flatMap(List::stream)
                .distinct()
                .forEach(id -> CLIENT.account(id).grant("pay", 1).expect(201));

        FOUND.forEach((part, ids) -> assertThat(accounts(part, "")).as(part).isEqualTo(ids));
        assertThat(accounts("north", "&prefix=cust")).containsExactly("cust-northwind-eu");
        assertThat(accounts("north", "&prefix=CUST")).isEmpty();
        CLIENT.get("/v1/accounts?contains=a%20b").expect(400, "invalid_request");
        CLIENT.get("/v1/accounts?contains=%00").expect(400, "invalid_request");

        MAINTENANCE.rebuild();
        FOUND.forEach((part, ids) -> assertThat(accounts(part, "")).as(part).isEqualTo(ids));
    }

    @Test
    void aParkedEventIsFoundByAPartOfItsAccountItsOperationOrItsOwnId() {
        Account account = CLIENT.account("Zoë@parked.example");
        report(account, "completed", "Рендер_1");
        report(account, "completed", "Рендер-1");
        String eventId = CLIENT.get("/v1/parked-events?contains=PARKED.example").text("data.1.event_id");

        assertThat(parked("ZOË@")).containsExactly("Рендер_1", "Рендер-1");
        assertThat(parked("рендер_")).containsExactly("Рендер_1");
        assertThat(parked(eventId.substring(5))).containsExactly("Рендер-1");
        assertThat(parked("exampleРендер")).isEmpty();
        CLIENT.get("/v1/parked-events?contains=a%20b").expect(400, "invalid_request");
    }

    private static List<String> accounts(String part, String more) {
        return column("/v1/accounts?limit=1&contains=" + Client.escape(part) + more, "account");
    }

    private static List<String> parked(String part) {
        return column("/v1/parked-events?limit=1&contains=" + Client.escape(part), "operation_id");
    }

    private static List<String> column(String list, String name) {
        return CLIENT.walk(list).stream()
                .map(item -> item.path(name).stringValue())
                .toList();
    }
}
