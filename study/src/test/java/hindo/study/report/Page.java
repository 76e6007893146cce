package hindo.study.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A report in the browser, used as a person would use it: with real clicks and keys. */
record Page(Chromium browser) {
    private static final Map<String, Integer> KEY_CODES = Map.of("Tab", 9, "Enter", 13, "End", 35, "ArrowRight", 39);

    static Page open(Chromium browser, Path file, int width) {
        browser.call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
        Page page = new Page(browser);
        page.prefer("light");
        browser.forgetEvents();
        browser.call("Page.navigate", Map.of("url", file.toUri().toString()));
        browser.await(event -> event.path("method").asText().equals("Page.loadEventFired"));
        return page;
    }

    void prefer(String colourScheme) {
        browser.call(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", colourScheme))));
    }

    JsonNode evaluate(String script) {
        JsonNode result = browser.call(
                "Runtime.evaluate", Map.of("expression", script, "returnByValue", true, "awaitPromise", true));
        if (result.has("exceptionDetails")) {
            throw new AssertionError(script + " threw " + result);
        }
        return result.at("/result/value");
    }

    List<String> strings(String script) {
        List<String> strings = new ArrayList<>();
        evaluate(script).forEach(value -> strings.add(value.asText()));
        return strings;
    }

    List<String> texts(String selector) {
        return strings("[...document.querySelectorAll(%s)].map(node => node.textContent)".formatted(quoted(selector)));
    }

    String text(String selector) {
        return evaluate(node(selector) + ".textContent").asText();
    }

    void click(String selector) {
        JsonNode box = evaluate("%1$s.scrollIntoView({block: 'center'}); %1$s.getBoundingClientRect().toJSON()"
                .formatted(node(selector)));
        double x = box.path("x").asDouble() + box.path("width").asDouble() / 2;
        double y = box.path("y").asDouble() + box.path("height").asDouble() / 2;
        for (String type : List.of("mousePressed", "mouseReleased")) {
            browser.call(
                    "Input.dispatchMouseEvent",
                    Map.of("type", type, "x", x, "y", y, "button", "left", "clickCount", 1));
        }
    }

    /** Replaces what the field holds. */
    void type(String selector, String text) {
        evaluate("%1$s.focus(); %1$s.select()".formatted(node(selector)));
        browser.call("Input.insertText", Map.of("text", text));
    }

    void choose(String selector, String value) {
        evaluate("%1$s.value = %2$s; %1$s.dispatchEvent(new Event('change'))".formatted(node(selector), quoted(value)));
    }

    void press(String key) {
        for (String type : List.of("keyDown", "keyUp")) {
            String text = key.equals("Enter") ? "\r" : "";
            browser.call(
                    "Input.dispatchKeyEvent",
                    Map.of("type", type, "key", key, "windowsVirtualKeyCode", KEY_CODES.get(key), "text", text));
        }
    }

    /** Presses Tab until the element has the focus. */
    void tabTo(String selector) {
        for (int presses = 0;
                !evaluate("document.activeElement === " + node(selector)).asBoolean();
                presses++) {
            if (presses == 100) {
                throw new AssertionError("The keyboard does not reach " + selector);
            }
            press("Tab");
        }
    }

    /** Clicks, and returns the file that the browser then saves into the folder. */
    Path download(String selector, Path folder) {
        browser.call(
                "Browser.setDownloadBehavior",
                Map.of("behavior", "allow", "downloadPath", folder.toString(), "eventsEnabled", true));
        click(selector);
        JsonNode begun = browser.await(event -> event.path("method").asText().equals("Browser.downloadWillBegin"));
        browser.await(event -> event.path("method").asText().equals("Browser.downloadProgress")
                && event.at("/params/state").asText().equals("completed"));
        return folder.resolve(begun.at("/params/suggestedFilename").asText());
    }

    /** Exceptions, and what the browser logged, such as a breach of the Content-Security-Policy. */
    List<JsonNode> faults() {
        evaluate("0");
        return Stream.of("Runtime.exceptionThrown", "Log.entryAdded")
                .flatMap(method -> browser.events(method).stream())
                .toList();
    }

    List<String> requests() {
        return browser.events("Network.requestWillBeSent").stream()
                .map(request -> request.at("/request/url").asText())
                .filter(url -> !url.startsWith("data:"))
                .toList();
    }

    private static String node(String selector) {
        return "document.querySelector(" + quoted(selector) + ")";
    }

    private static String quoted(String text) {
        return TextNode.valueOf(text).toString();
    }
}
