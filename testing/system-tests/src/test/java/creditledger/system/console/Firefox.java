package creditledger.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Cleanup;
import creditledger.harness.Json;
import creditledger.harness.Ports;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.openqa.selenium.bidi.Command;
import org.openqa.selenium.bidi.Connection;
import org.openqa.selenium.remote.http.ClientConfig;
import org.openqa.selenium.remote.http.HttpClient;
import tools.jackson.databind.JsonNode;

/** The machine's own headless Firefox, driven over WebDriver BiDi, which it speaks without a driver. It resolves no name. */
final class Firefox implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Process process;
    private final Connection connection;
    private final String tab;

    Firefox(Path downloads, String zone) throws IOException {
        Path profile = Cleanup.temporaryFolder();
        Files.writeString(profile.resolve("user.js"), """
                user_pref("network.dns.disabled", true);
                user_pref("browser.download.folderList", 2);
                user_pref("browser.download.dir", "%s");
                user_pref("browser.download.alwaysOpenPanel", false);
                """.formatted(downloads));
        int port = Ports.free();
        ProcessBuilder command = new ProcessBuilder(
                        Chromium.onPath("firefox-esr", "firefox").toString(),
                        "--headless",
                        "--profile",
                        profile.toString(),
                        "--remote-debugging-port=" + port)
                .redirectErrorStream(true)
                .redirectOutput(profile.resolve("output").toFile());
        command.environment().putAll(Map.of("TZ", zone, "HOME", profile.toString(), "LC_ALL", "en_US.UTF-8"));
        process = command.start();
        Cleanup.<AutoCloseable>atExit(process::destroy);
        Awaitility.await()
                .atMost(PATIENCE)
                .untilAsserted(
                        () -> assertThat(profile.resolve("output")).content().contains("BiDi listening"));
        String url = "ws://127.0.0.1:" + port + "/session";
        connection = new Connection(
                HttpClient.Factory.createDefault()
                        .createClient(ClientConfig.defaultConfig().baseUri(URI.create(url))),
                url);
        send("session.new", Map.of("capabilities", Map.of()));
        // In the first tab the address bar keeps the focus, and Enter then presses no button.
        tab = send("browsingContext.create", Map.of("type", "tab"))
                .path("context")
                .asString();
    }

    void open(String url) {
        send("browsingContext.navigate", Map.of("context", tab, "url", url, "wait", "complete"));
    }

    /** Waits for an element, and types into it with real key presses. */
    void type(String selector, CharSequence... keys) {
        Tab.eventually(() -> assertThat(evaluate("(e => (e?.focus(), e === document.activeElement))"
                                + "(document.querySelector(`" + selector + "`))")
                        .asBoolean())
                .as(selector)
                .isTrue());
        List<Map<String, String>> presses = String.join("", keys)
                .chars()
                .mapToObj(Character::toString)
                .flatMap(key -> Stream.of("keyDown", "keyUp").map(type -> Map.of("type", type, "value", key)))
                .toList();
        send(
                "input.performActions",
                Map.of("context", tab, "actions", List.of(Map.of("type", "key", "id", "keys", "actions", presses))));
    }

    void chooseFile(Path file) {
        JsonNode input = run("document.querySelector('[type=file]')").path("sharedId");
        send(
                "input.setFiles",
                Map.of(
                        "context",
                        tab,
                        "element",
                        Map.of("sharedId", input.asString()),
                        "files",
                        List.of(file.toString())));
    }

    void shows(String text) {
        Tab.eventually(
                () -> assertThat(evaluate("document.body.innerText").asString()).contains(text));
    }

    JsonNode evaluate(String expression) {
        return run(expression).path("value");
    }

    private JsonNode run(String expression) {
        return send(
                        "script.evaluate",
                        Map.of("expression", expression, "target", Map.of("context", tab), "awaitPromise", true))
                .path("result");
    }

    private JsonNode send(String method, Map<String, Object> parameters) {
        Object result = connection.sendAndWait(new Command<>(method, parameters, Map.class), PATIENCE);
        return Json.object("result", result).get("result");
    }

    @Override
    public void close() {
        connection.close();
        process.destroy();
    }
}
