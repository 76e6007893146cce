package hindo.study.testing;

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
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** A page in headless Chromium, used as a person would use it: with real clicks and keys. */
public final class Page implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final ChromeDriver browser;
    private final Path downloads;

    /** Starts the browser. Both programs are named to Selenium, which would otherwise download its own. */
    public Page(Path downloads) {
        this.downloads = downloads;
        ChromeOptions options = new ChromeOptions()
                .setBinary(program("HINDO_CHROMIUM", "chromium", "chromium-browser", "google-chrome"))
                .addArguments("--headless", "--disable-gpu", "--hide-scrollbars", "--disable-component-update")
                .addArguments("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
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

    public Page open(Path file, int width) {
        return open(file.toUri().toString(), width, 900);
    }

    public Page open(String address, int width, int height) {
        browser.get("about:blank");
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
        prefer("light");
        log(LogType.BROWSER);
        log(LogType.PERFORMANCE);
        browser.get(address);
        return this;
    }

    /** Opens the same address in a new tab, which is the one in use from then on. */
    public void openSecondTab() {
        String address = browser.getCurrentUrl();
        browser.switchTo().newWindow(WindowType.TAB).get(address);
    }

    public void closeSecondTab() {
        browser.close();
        browser.switchTo().window(browser.getWindowHandles().iterator().next());
    }

    public void goBack() {
        browser.navigate().back();
    }

    /** Waits until a script's expression is true. */
    public void until(String expression) {
        await(expression, () -> evaluate("Boolean(" + expression + ")").asBoolean());
    }

    /**
     * Leaves for another page and comes Back. Chromium keeps no file in its back-forward cache, so the page loads anew.
     */
    public void leaveAndComeBack() {
        browser.get("about:blank");
        browser.navigate().back();
    }

    /** Whether the middle of an element is on the screen, with nothing over it. */
    public boolean shows(String selector) {
        return evaluate("""
                (node => {
                  const { x, y, width, height } = node.getBoundingClientRect();
                  return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
                })(arguments[0])""", find(selector)).asBoolean();
    }

    public void prefer(String colourScheme) {
        browser.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", colourScheme))));
    }

    public JsonNode evaluate(String expression, Object... arguments) {
        return JSON.valueToTree(browser.executeScript("return " + expression, arguments));
    }

    public List<String> strings(String expression, Object... arguments) {
        return evaluate(expression, arguments)
                .valueStream()
                .map(JsonNode::asText)
                .toList();
    }

    public List<String> texts(String selector) {
        return strings("[...document.querySelectorAll(arguments[0])].map(node => node.textContent)", selector);
    }

    public String text(String selector) {
        return find(selector).getDomProperty("textContent");
    }

    public void click(String selector) {
        evaluate("arguments[0].scrollIntoView({block: 'center'})", find(selector));
        clickInView(selector);
    }

    public void clickInView(String selector) {
        new Actions(browser, Duration.ZERO).click(find(selector)).perform();
    }

    /** Replaces what the field holds. */
    public void type(String selector, String text) {
        evaluate("arguments[0].select()", find(selector));
        find(selector).sendKeys(text);
    }

    public void choose(String selector, String value) {
        find(selector + " option[value='" + value + "']").click();
    }

    public void press(CharSequence key) {
        new Actions(browser).sendKeys(key).perform();
    }

    /** Presses Tab until the element has the focus. */
    public void tabTo(String selector) {
        WebElement wanted = find(selector);
        for (int presses = 0; !browser.switchTo().activeElement().equals(wanted); presses++) {
            if (presses == 100) {
                throw new AssertionError("The keyboard does not reach " + selector);
            }
            press(Keys.TAB);
        }
    }

    /** Clicks, and waits for the browser to save a file of this name. */
    public Path download(String selector, String name) {
        Path file = downloads.resolve(name);
        click(selector);
        await(name + " is saved", () -> file.toFile().length() > 0);
        return file;
    }

    public static void await(String what, BooleanSupplier done) {
        for (long start = System.nanoTime(); !done.getAsBoolean(); LockSupport.parkNanos(20_000_000)) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new AssertionError("Waited in vain until " + what);
            }
        }
    }

    /** The exceptions and log messages since the last call, such as a breach of the Content-Security-Policy. */
    public List<String> faults() {
        return log(LogType.BROWSER);
    }

    /** The addresses that the page has asked for since the last call. */
    public List<String> requests() throws IOException {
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
