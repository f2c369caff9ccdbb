package creditledger.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;
import org.openqa.selenium.By;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;

/** The console as its user sees it: things are found by their words, and waited for. */
record Tab(ChromeDriver driver, String console) {
    static void eventually(ThrowingRunnable step) {
        Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(50))
                .pollInSameThread()
                .ignoreExceptionsInstanceOf(WebDriverException.class)
                .untilAsserted(step);
    }

    void signIn(String key) {
        run("if (location.protocol === 'http:') sessionStorage.clear()");
        driver.get(console);
        fill("Key", key + "\n");
    }

    void open(String address) {
        String before = "document.querySelector('main > .page')";
        eventually(() -> assertThat(run("return " + before)).isNotNull());
        run(
                "if (location.hash !== arguments[0]) { " + before + ".remove(); location.hash = arguments[0] }",
                "#" + address);
        eventually(() -> assertThat(run("return " + before + " && !document.querySelector('[aria-busy]')"))
                .isEqualTo(true));
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    /** In the open dialog if there is one, since that is all that a user can reach. */
    private WebElement find(String xpath) {
        return driver.findElement(By.xpath("//dialog[@open]" + xpath + " | //body[not(dialog[@open])]" + xpath));
    }

    private WebElement control(String label) {
        return find("//*[self::button or self::a][. = \"%1$s\" or @aria-label = \"%1$s\"]".formatted(label));
    }

    void click(String label) {
        eventually(() -> control(label).click());
    }

    void doubleClick(String label) {
        new Actions(driver).doubleClick(control(label)).perform();
    }

    WebElement field(String label) {
        return find("//label[starts-with(span, \"%s\")]/*[self::input or self::select]".formatted(label));
    }

    void fill(String label, String text) {
        eventually(() -> {
            field(label).clear();
            field(label).sendKeys(text);
        });
    }

    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    /** What the matching elements say, with all white space as single spaces. */
    List<String> texts(String selector) {
        List<?> texts =
                (List<?>) run("return [...document.querySelectorAll(arguments[0])].map(e => e.innerText)", selector);
        return texts.stream()
                .map(text -> text.toString().replaceAll("[\\s\\h]+", " ").strip())
                .toList();
    }

    void shows(String... texts) {
        eventually(() -> assertThat(texts("body").get(0)).contains(texts));
    }

    void shows(String selector, List<String> exactly) {
        eventually(() -> assertThat(texts(selector)).isEqualTo(exactly));
    }
}
