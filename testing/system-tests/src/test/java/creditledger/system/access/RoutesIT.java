package creditledger.system.access;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Node;
import creditledger.harness.Shared;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Walks every route, so that a new one cannot be left open. */
class RoutesIT {
    private static final List<String> SCOPES =
            List.of("read", "authorize", "settle", "grant", "refund", "token", "link", "admin");

    /** Stated apart from the code, so that a wrong annotation cannot vouch for itself. The first match wins. */
    private static final List<Map.Entry<String, String>> SCOPE_BY_ROUTE = List.of(
            Map.entry("GET /v1/me|POST /v1/batch", "any"),
            Map.entry("GET /v1/(accounts|budgets|close|events|operations|overview|usage).*", "read"),
            Map.entry("POST /v1/accounts/.*/reservations", "authorize"),
            Map.entry("POST /v1/accounts/.*/(reservations/.*|charges)|POST /v1/usage-events", "settle"),
            Map.entry("POST /v1/accounts/.*/(grants|grants/.*|budgets|top-up|close)", "grant"),
            Map.entry("POST /v1/accounts/.*/(freeze|unfreeze|credit-limit)", "grant"),
            Map.entry("POST /v1/accounts/.*/(allowances|allowances/.*|limits/.*)", "grant"),
            Map.entry("(POST|DELETE) /v1/accounts/.*/threshold", "grant"),
            Map.entry("GET /v1/parked-events|POST /v1/accounts/.*/preview", "read"),
            Map.entry("POST /v1/accounts/.*/refunds", "refund"),
            Map.entry("POST /v1/accounts/.*/tokens", "token"),
            Map.entry("POST /v1/link/.*", "link"),
            Map.entry(".*", "admin"));

    private final SplitLedger ledger = SplitLedger.get();

    private record Holder(
            String kind,
            String secret,
            List<String> scopes,
            @Nullable String account) {
        boolean mayCall(Route route, String target) {
            boolean scoped = scopes.contains(route.scope()) || scopes.contains("admin");
            boolean reaches = account == null
                    || route.name().equals("POST /v1/usage-events")
                    || (route.isUnderAnAccount() && account.equals(target));
            return route.scope().equals("any") || (scoped && reaches);
        }

        @Override
        public String toString() {
            return kind + " with " + scopes + " on " + account;
        }
    }

    @Test
    void theDocumentListsEveryRouteThatANodeServes() {
        for (Node node : ledger.nodes()) {
            List<String> served = new ArrayList<>();
            for (JsonNode mapping :
                    node.client().get("/actuator/mappings").expect(200).json().findValues("requestMappingConditions")) {
                mapping.path("patterns")
                        .forEach(path ->
                                served.add(mapping.path("methods").path(0).asString() + " " + path.asString()));
            }
            // Single writes are served ahead of Spring MVC, so only a call shows that they are.
            for (Route route : Route.documentedBy(node)) {
                if (!served.contains(route.name())
                        && !route.call(node.client(), "own")
                                .body()
                                .matches("(?s).*\"(not_found|method_not_allowed)\".*")) {
                    served.add(route.name());
                }
            }
            assertThat(Route.documentedBy(node))
                    .map(Route::name)
                    .contains("GET /v1/me")
                    .containsExactlyInAnyOrderElementsOf(served.stream()
                            .filter(route -> route.contains(" /v1"))
                            .toList());
        }
    }

    @Test
    void everyRouteAsksForTheScopeOfItsKind() {
        for (Route route : ledger.nodes().stream()
                .flatMap(node -> Route.documentedBy(node).stream())
                .toList()) {
            String expected = SCOPE_BY_ROUTE.stream()
                    .filter(rule -> route.name().matches(rule.getKey()))
                    .findFirst()
                    .orElseThrow()
                    .getValue();
            assertThat(route.scope()).as(route.name()).isEqualTo(expected);
        }
    }

    @Test
    void everyRouteLetsInExactlyTheCredentialsWithItsScopeAndAccount() throws Exception {
        List<Holder> holders = holders();
        for (Node node : ledger.nodes()) {
            for (Route route : Route.documentedBy(node)) {
                for (Holder holder : holders) {
                    check(node, route, holder, "own");
                    check(node, route, holder, "other");
                }
            }
        }
    }

    @Test
    void noRouteAnswersWithoutAGoodCredential() throws Exception {
        Client admin = ledger.command.client();
        String key = Credentials.key(admin, null, "admin");
        String token = Credentials.token(admin, "own", "read");
        String expiredJwt =
                ledger.issuer.sign(ledger.issuer.claims("admin", "*").put("exp", 1_000_000));
        for (Node node : ledger.nodes()) {
            Client nobody = node.client().anonymous();
            List<Client> strangers = List.of(
                    nobody,
                    nobody.as("wrong"),
                    nobody.as(key + "0"),
                    nobody.as(token.replace("clt_e", "clt_f")),
                    nobody.as(expiredJwt),
                    nobody.with("Authorization", "Bearer"),
                    nobody.with("Authorization", "Basic " + key));
            for (Route route : Route.documentedBy(node)) {
                for (Client stranger : strangers) {
                    assertThat(route.call(stranger, "own")
                                    .expect(401, "unauthenticated")
                                    .header("WWW-Authenticate"))
                            .contains("Bearer");
                }
            }
        }
    }

    @Test
    void onlyReadinessAndTheApisDescriptionAreOpen() {
        Client nobody = Shared.client().anonymous();
        for (String open : List.of(
                "/actuator/health/readiness",
                "/actuator/health/database",
                "/v3/api-docs",
                "/v3/api-docs/swagger-config",
                "/swagger-ui/index.html")) {
            nobody.get(open).expect(200);
        }
        for (String closed : List.of(
                "/actuator", "/actuator/health", "/actuator/env", "/actuator/prometheus", "/v1/unknown", "/%761/me")) {
            nobody.get(closed).expect(401, "unauthenticated");
        }
        Shared.client().get("/actuator/env").expect(404);
        nobody.as(Credentials.key(Shared.client(), null, "read"))
                .get("/actuator/env")
                .expect(403, "forbidden");
    }

    private static void check(Node node, Route route, Holder holder, String account) {
        Answer answer = route.call(node.client().as(holder.secret()), account);
        if (holder.mayCall(route, account)) {
            assertThat(answer.status()).as("%s: %s", holder, answer).isNotIn(401, 403, 500);
        } else {
            assertThat(answer.status()).as("%s: %s", holder, answer).isEqualTo(403);
        }
    }

    private List<Holder> holders() throws GeneralSecurityException {
        Client admin = ledger.command.client();
        List<Holder> holders =
                new ArrayList<>(List.of(new Holder("admin key", Node.ADMIN_KEY, List.of("admin"), null)));
        for (String scope : SCOPES) {
            for (String account : Arrays.asList(null, "own")) {
                String jwt =
                        ledger.issuer.sign(ledger.issuer.claims("ledger:" + scope, requireNonNullElse(account, "*")));
                holders.add(new Holder("key", Credentials.key(admin, account, scope), List.of(scope), account));
                holders.add(new Holder("JWT", jwt, List.of(scope), account));
            }
        }
        for (String scope : List.of("read", "authorize")) {
            holders.add(new Holder("token", Credentials.token(admin, "own", scope), List.of(scope), "own"));
        }
        return holders;
    }
}
