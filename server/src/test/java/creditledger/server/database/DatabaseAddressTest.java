package creditledger.server.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import creditledger.server.settings.Settings;
import creditledger.server.settings.StartupException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postgresql.Driver;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;

/** No test here connects to anything: a pool opens its first connection only when it is asked for one. */
class DatabaseAddressTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "//db.invalid/ledger | verify-full",
                "//127.0.0.1,db.invalid/ledger | verify-full",
                "//127.0.0.1.invalid/ledger | verify-full",
                "//localhost/ledger?host=db.invalid | verify-full",
                "//db.invalid/ledger?ssl=false&ApplicationName=sslmode | verify-full",
                "//db.invalid/ledger?sslmode=disable | disable",
                "//localhost,127.0.0.2:5433,[::1]/ledger |",
                "ledger |"
            })
    void aDatabaseOffLoopbackIsVerifiedUnlessTheUrlNamesAMode(String rest, String mode) {
        var address = new DatabaseAddress("jdbc:postgresql:" + rest, null, null);

        assertThat(List.of(
                        address.pool("main").getDataSourceProperties(),
                        address.replicaPool("replica").getDataSourceProperties(),
                        address.unpooled().getConnectionProperties()))
                .allSatisfy(given -> assertThat(
                                Driver.parseURL(address.url(), given).getProperty("sslmode"))
                        .isEqualTo(mode));
    }

    @ParameterizedTest
    @CsvSource({
        "spring.datasource, SPRING_DATASOURCE_URI",
        "spring.datasource, SPRING_DATASOURCE_USERNAME",
        "spring.datasource, SPRING_DATA_SOURCE_URL",
        "spring.datasource, SPRING_DATASOURCE_HIKARI_JDBC_URL",
        "ledger.query.datasource, LEDGER_QUERY_DATASOURCE_PASSWORD",
        "ledger.query.replica, LEDGER_QUERY_REPLICA_URI"
    })
    void aDatabaseSettingWithoutItsUrlIsRefused(String prefix, String variable) {
        assertThatThrownBy(() -> DatabaseAddress.of(settings(variable), prefix))
                .isInstanceOf(StartupException.class)
                .hasMessage("Set %s_URL, or unset %s", Settings.variable(prefix), variable);
    }

    @Test
    void thePoolOfTheEmbeddedDatabaseCanBeSized() {
        assertThat(DatabaseAddress.of(settings("SPRING_DATASOURCE_HIKARI_MAXIMUM_POOL_SIZE"), "spring.datasource"))
                .isEmpty();
    }

    @Test
    void onlyAMisspeltSettingIsUnknown() {
        Settings settings = settings(
                "LEDGER_ROLE",
                "LEDGER_DATADIR",
                "ledger.cors-origins[0]",
                "LEDGER_QUERY_DATASOURCE_HIKARI_MINIMUM_IDLE",
                "PATH");

        assertThat(settings.unknown()).containsExactly("LEDGER_ROLE");
    }

    private static Settings settings(String... variables) {
        var environment = new StandardEnvironment();
        String name = StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME;
        environment
                .getPropertySources()
                .replace(
                        name,
                        new SystemEnvironmentPropertySource(
                                name,
                                Stream.of(variables).collect(Collectors.toMap(variable -> variable, variable -> "1"))));
        return new Settings(environment);
    }
}
