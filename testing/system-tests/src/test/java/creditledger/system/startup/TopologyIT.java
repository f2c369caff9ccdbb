package creditledger.system.startup;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Node;
import creditledger.system.access.SplitLedger;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A command node and a query node on one PostgreSQL, as docker-compose.yml runs them. */
class TopologyIT {
    private final SplitLedger ledger = SplitLedger.get();

    @Test
    void whatTheCommandNodeWritesTheQueryNodeReadsAndNeitherDoesTheOthersWork() {
        Account writer = ledger.command.client().newAccount();
        Account reader = ledger.query.client().account(writer.id());

        writer.grant("pay-1", 10).expect(201);
        writer.authorize("job-1", 7).expect(201);

        assertThat(reader.funds()).isEqualTo("3/7");
        assertThat(reader.entries()).hasSize(2);
        writer.get("balance").expect(404, "not_found");
        reader.charge("job-2", 1).expect(404, "not_found");
    }

    @Test
    void nodesThatStartTogetherMigrateOnceAndLeaveThePublicSchemaAlone() throws Exception {
        assertThat(ledger.database.column("select version from ledger.flyway_schema_history where version is not null"))
                .contains("1", "2")
                .doesNotHaveDuplicates();
        assertThat(ledger.database.column("select tablename from pg_tables where schemaname = 'public'"))
                .containsExactly("customer");
    }

    @Test
    void noNodeHasAxonsUpdateCheckerXStreamTimeoutsOrOwnStores() {
        for (Node node : ledger.nodes()) {
            assertThat(beanTypesOf(node))
                    .contains("org.axonframework.serialization.jackson3.Jackson3Serializer")
                    .noneMatch(type -> type.matches(
                            "(?i).*(xstream|axon.*(UpdateCheck|timeout|axonserver|StorageEngine|JpaTokenStore)).*"));
        }
    }

    @Test
    void onlyTheQueryNodeHasJpa() {
        assertThat(beanTypesOf(ledger.query)).anyMatch(type -> type.contains("creditledger.query"));
        assertThat(beanTypesOf(ledger.command))
                .noneMatch(type -> type.matches("(?i).*(jpa|org.hibernate|EntityManager|creditledger.query).*"));
    }

    private static List<String> beanTypesOf(Node node) {
        return node.client().get("/actuator/beans").expect(200).json().findValuesAsString("type");
    }
}
