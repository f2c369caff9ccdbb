package creditledger.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConsoleFilesIT {
    private final Client anybody = Shared.client().anonymous();

    @ParameterizedTest
    @CsvSource({"/console, text/html", "/console/app.js, text/javascript", "/console/styles/base.css, text/css"})
    void aFileNeedsNoKeyHasThePolicyAndIsSentAgainOnlyIfItHasChanged(String path, String type) {
        Answer file = anybody.get(path).expect(200);

        assertThat(file.header("Content-Type").orElseThrow()).startsWith(type);
        assertThat(file.header("Content-Security-Policy").orElseThrow())
                .contains("default-src 'none'", "script-src 'self';", "frame-ancestors 'none'")
                .doesNotContain("unsafe");
        assertThat(file.header("Cache-Control")).contains("no-cache");
        anybody.with("If-None-Match", file.header("ETag").orElseThrow())
                .get(path)
                .expect(304);
    }

    @Test
    void aTrailingSlashLeadsToTheConsole() {
        assertThat(anybody.get("/console/").expect(302).header("Location").orElseThrow())
                .endsWith("/console");
    }

    @Test
    void nothingOutsideItsFolderIsServed() {
        anybody.get("/console/application.yml").expect(404);
        anybody.get("/console/../application.yml").expect(400);
        assertThat(anybody.get("/console/%2e%2e/application.yml").status()).isBetween(400, 404);
    }
}
