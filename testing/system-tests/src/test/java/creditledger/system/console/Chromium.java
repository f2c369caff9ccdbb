package creditledger.system.console;

import creditledger.harness.Cleanup;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Starts the machine's own headless Chromium. Nothing is downloaded, and it can reach only loopback. */
final class Chromium {
    private Chromium() {}

    static ChromeDriver start(Path downloads) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium", "chromium-browser", "google-chrome"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--disable-dev-shm-usage",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                        "--accept-lang=en-US",
                        "--window-size=1280,1000",
                        "--user-data-dir=" + Cleanup.temporaryFolder())
                .setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        if (System.getProperty("user.name").equals("root")) {
            // Chromium refuses to start as root with its sandbox.
            options.addArguments("--no-sandbox");
        }
        var service = new ChromeDriverService.Builder()
                .usingDriverExecutable(onPath("chromedriver"))
                .withTimeout(Duration.ofMinutes(2))
                .build();
        ChromeDriver driver = new ChromeDriver(service, options);
        Cleanup.<AutoCloseable>atExit(driver::quit);
        return driver;
    }

    static File onPath(String... names) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("The browser tests need " + names[0] + " on the PATH"));
    }
}
