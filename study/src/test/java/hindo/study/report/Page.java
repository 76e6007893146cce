package hindo.study.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hindo.core.testing.SharedData;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** A report in headless Chromium, used as a person would use it: with real clicks and keys. */
final class Page implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final ChromeDriver browser;
    private final Path downloads;

    /** Starts the browser. Both programs are named to Selenium, which would otherwise download its own. */
    Page(Path downloads) {
        this.downloads = downloads;
        ChromeOptions options = new ChromeOptions()
                .setBinary(program("HINDO_CHROMIUM", "chromium", "chromium-browser", "google-chrome"))
                .addArguments("--headless", "--disable-gpu", "--hide-scrollbars", "--disable-component-update")
                .addArguments("--host-resolver-rules=MAP * ~NOTFOUND")
                .setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL", LogType.PERFORMANCE, "ALL"));
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(program("HINDO_CHROMEDRIVER", "chromedriver"))
                        .build(),
                options);
    }

    private static File program(String variable, String... names) {
        Stream<Path> onPath = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)));
        String named = System.getenv(variable);
        Optional<Path> program = (named == null ? onPath : Stream.of(Path.of(named)))
                .filter(Files::isExecutable)
                .findFirst();
        SharedData.require(
                program.isPresent(), names[0] + " is not on the PATH, and " + variable + " does not name it");
        return program.orElseThrow().toFile();
    }

    Page open(Path file, int width) {
        browser.get("about:blank");
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
        prefer("light");
        log(LogType.BROWSER);
        log(LogType.PERFORMANCE);
        browser.get(file.toUri().toString());
        return this;
    }

    void prefer(String colourScheme) {
        browser.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", colourScheme))));
    }

    JsonNode evaluate(String expression, Object... arguments) {
        return JSON.valueToTree(browser.executeScript("return " + expression, arguments));
    }

    List<String> strings(String expression, Object... arguments) {
        return evaluate(expression, arguments)
                .valueStream()
                .map(JsonNode::asText)
                .toList();
    }

    List<String> texts(String selector) {
        return strings("[...document.querySelectorAll(arguments[0])].map(node => node.textContent)", selector);
    }

    String text(String selector) {
        return find(selector).getDomProperty("textContent");
    }

    void click(String selector) {
        evaluate("arguments[0].scrollIntoView({block: 'center'})", find(selector));
        new Actions(browser, Duration.ZERO).click(find(selector)).perform();
    }

    /** Replaces what the field holds. */
    void type(String selector, String text) {
        evaluate("arguments[0].select()", find(selector));
        find(selector).sendKeys(text);
    }

    void choose(String selector, String value) {
        find(selector + " option[value='" + value + "']").click();
    }

    void press(Keys key) {
        new Actions(browser).sendKeys(key).perform();
    }

    /** Presses Tab until the element has the focus. */
    void tabTo(String selector) {
        WebElement wanted = find(selector);
        for (int presses = 0; !browser.switchTo().activeElement().equals(wanted); presses++) {
            if (presses == 100) {
                throw new AssertionError("The keyboard does not reach " + selector);
            }
            press(Keys.TAB);
        }
    }

    /** Clicks, and waits for the browser to save a file of this name. */
    Path download(String selector, String name) {
        Path file = downloads.resolve(name);
        click(selector);
        await(name + " is saved", () -> file.toFile().length() > 0);
        return file;
    }

    private static void await(String what, BooleanSupplier done) {
        for (long start = System.nanoTime(); !done.getAsBoolean(); LockSupport.parkNanos(20_000_000)) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new AssertionError("Waited in vain until " + what);
            }
        }
    }

    /** The exceptions and log messages since the last call, such as a breach of the Content-Security-Policy. */
    List<String> faults() {
        return log(LogType.BROWSER);
    }

    /** The addresses that the page has asked for since the last call. */
    List<String> requests() throws IOException {
        List<String> urls = new ArrayList<>();
        for (String entry : log(LogType.PERFORMANCE)) {
            JsonNode event = JSON.readTree(entry).path("message");
            if (event.path("method").asText().equals("Network.requestWillBeSent")) {
                urls.add(event.at("/params/request/url").asText());
            }
        }
        return urls.stream().filter(url -> !url.startsWith("data:")).toList();
    }

    private List<String> log(String type) {
        return browser.manage().logs().get(type).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    private WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    @Override
    public void close() {
        browser.quit();
    }
}
