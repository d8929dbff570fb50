package dev.candor.tests.gateway;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.WaitForSelectorState;
import dev.candor.identity.ApiKey;
import dev.candor.identity.KeyFile;
import dev.candor.message.Json;
import dev.candor.testing.Shared;
import dev.candor.testing.StubModel;
import dev.candor.tests.Pipeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Screenshots are left in {@code tests/target/screenshots}. */
@ExtendWith(Doors.Resolver.class)
class PageTest {
    private static final String SCRIPT = "<script>alert(1)</script><img src=x onerror=alert(2)>";

    private static Chromium chromium;

    private final Doors doors;
    private final List<String> mishaps = new CopyOnWriteArrayList<>();
    private Page page;

    PageTest(Doors doors) {
        this.doors = doors;
    }

    @BeforeAll
    static void launch() {
        chromium = Chromium.launch();
    }

    @AfterAll
    static void quit() {
        Optional.ofNullable(chromium).ifPresent(Chromium::close);
    }

    @BeforeEach
    void open() {
        page = chromium.browser()
                .newPage(new Browser.NewPageOptions().setViewportSize(1120, 820).setDeviceScaleFactor(1.5));
        page.onPageError(mishaps::add);
        page.onDialog(dialog -> mishaps.add("a dialog opened"));
        page.onConsoleMessage(message -> noteIf(message.text().contains("Content Security Policy"), message.text()));
        page.onRequest(request -> noteIf(!request.url().matches("(blob:)?http://127\\.0\\.0\\.1:.*"), request.url()));
        page.navigate(doors.pipeline().url().toString());
    }

    @AfterEach
    void nothingWentWrong() {
        page.context().close();
        assertThat(mishaps).isEmpty();
    }

    @Test
    void anAnswerHasAChartASortableTableAndALink() throws IOException {
        shoot("sign-in");
        signIn("analyst");
        shoot("welcome");

        Locator run = ask("Revenue by segment in 2025");
        assertThat(run.locator(".chart svg")).containsText("Enterprise");
        assertThat(run.locator(".stages [data-state=done]")).hasCount(4);
        shoot("answer");

        button("segment").press("Enter");
        assertThat(run.locator("tbody td:first-child"))
                .hasText(new String[] {"Enterprise", "Mid-Market", "Small Business"});
        button("segment").press("Enter");
        assertThat(run.locator("tbody td").first()).hasText("Small Business");
        Path csv = page.waitForDownload(() -> button("Download CSV").click()).path();
        assertThat(Files.readString(csv)).startsWith("\uFEFFsegment,revenue\r\n");

        Locator followUp = ask("And by month?");
        assertThat(followUp.locator(".chart")).hasAttribute("aria-label", Pattern.compile("Line chart"));
        String sentence = followUp.locator(".sentence").textContent();
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
        page.reload();
        assertThat(page.locator(".sentence")).hasText(sentence);
        assertThat(page.locator(".chart svg")).isVisible();
        shoot("trend-dark");
    }

    @Test
    void aLinkSurvivesSignInAndWorksOnAPhone() {
        page.setViewportSize(375, 760);
        page.navigate(doors.pipeline().url() + "/#/runs/"
                + doors.ask("brazil", "Seats by plan").runId());
        signIn("brazil");

        assertThat(page.locator(".chart svg")).containsText("Starter");
        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(375);
        shoot("phone");

        button("Sign out").click();
        assertThat(button("Sign in with your company account")).isVisible();
    }

    @Test
    void aRefusalHelpsAndAnAmbiguityIsOneClick() {
        doors.modelDrafts("SELECT email FROM account_owner", new CountDownLatch(0));
        signIn("analyst");

        Locator refusal = ask("What are the account owners' emails?");
        assertThat(refusal).containsText("That data is sensitive");
        assertThat(refusal).containsText("Sales owns this data.");

        Locator ambiguity = ask("Revenue for Enterprise");
        assertThat(ambiguity).containsText("more than one way");
        shoot("refusal");
        ambiguity.locator(".chip").first().click();
        assertThat(page.locator(".sentence")).containsText("Enterprise");
    }

    @Test
    void aGeneratedAnswerIsWatchedStaysTextAndCanBeKept() throws IOException {
        var release = new CountDownLatch(1);
        String sql =
                "SELECT '" + SCRIPT + "' || segment AS \"<b>kind\", COUNT(*) AS accounts FROM account GROUP BY segment";
        doors.modelDrafts(sql, release);
        signIn("auditor");

        page.getByLabel("Question").fill("Label each kind with " + SCRIPT);
        page.keyboard().press("Enter");
        assertThat(page.locator(".stages [data-state=running]")).hasText("Author");
        release.countDown();

        assertThat(page.locator("tbody")).containsText(SCRIPT + "Enterprise");
        page.locator(".chart svg").hover();
        assertThat(page.locator(".tooltip")).containsText(SCRIPT);
        assertThat(page.locator("main script, main img")).hasCount(0);
        shoot("script");

        link("Trail").click();
        assertThat(page.locator(".timeline h2"))
                .containsText(new String[] {"Opened", "Draft 1", "Approved draft 1", "Got 3 rows", "Answered"});
        assertThat(page.locator("main script, main img")).hasCount(0);
        shoot("trail");
        JsonNode entry = new YAMLMapper().readTree(page.locator("pre").last().textContent());
        assertThat(entry.at("/0/sql").asText()).isEqualTo(sql);
    }

    @Test
    void anAuditorSeesWhatTheContractLacksMostFirst() {
        for (String term : List.of("net promoter score", "headcount", "net promoter score")) {
            doors.model()
                    .follow(call -> StubModel.says(Json.text(
                            Map.of("decision", "refuse", "reason", "insufficient_context", "missing", List.of(term)))));
            String runId = doors.ask("analyst", "What is our " + term + "?").runId();
            doors.as("analyst").get("/v1/runs/{id}/trail", runId);
        }
        signIn("auditor");

        link("Review").click();
        assertThat(page.locator(".gaps tbody tr").first()).containsText("net promoter score2 times");
        button("Verify the trails").click();
        assertThat(page.locator("main")).containsText("Every chain holds");
        shoot("review");
    }

    @Test
    void theCatalogueLeadsToLineageAndToAQuestion() {
        signIn("germany");

        link("Catalogue").click();
        assertThat(page.locator(".tiles").last()).containsText("your rows only");
        assertThat(page.locator("main")).not().containsText("stg_product_usage");
        shoot("catalogue");
        page.getByLabel("Search the catalogue").fill("annual");
        page.locator(".tile").click();
        assertThat(page.locator(".flow")).containsText("subscription");
        shoot("metric");
        button("By country").click();
        assertThat(page.locator(".sentence")).containsText("Germany");
        page.locator("a.source").first().click();
        assertThat(page.locator("h1")).hasText("account");
        shoot("table");
    }

    @Test
    void anApiKeySignsInToo() throws IOException {
        String key = ApiKey.newSecret();
        Files.writeString(doors.keys(), KeyFile.lineFor(new ApiKey("laptop", ApiKey.hashOf(key), Map.of(), null)));
        await().atMost(Pipeline.PATIENCE)
                .until(() -> doors.bearing(key).get("/v1/me").statusCode() == 200);

        page.getByLabel("API key").fill(key);
        page.keyboard().press("Enter");

        assertThat(page.locator(".who")).hasText("laptop");
        assertThat(ask("Seats").locator(".sentence")).containsText("Seats");
    }

    private void signIn(String user) {
        button("Sign in with your company account").click();
        page.getByLabel("User").fill(user);
        button("Continue").click();
        assertThat(page.locator(".who")).containsText(user);
    }

    private Locator ask(String question) {
        page.getByLabel("Question").fill(question);
        page.keyboard().press("Enter");
        Locator run = page.locator(".run", new Page.LocatorOptions().setHasText(question))
                .first();
        assertThat(run.locator("footer")).isVisible();
        return run;
    }

    private Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    private Locator link(String name) {
        return page.getByRole(
                AriaRole.LINK, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    private void shoot(String name) {
        page.locator("[aria-busy]")
                .first()
                .waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.DETACHED));
        page.screenshot(new Page.ScreenshotOptions()
                .setPath(Shared.projectRoot().resolve("tests/target/screenshots/" + name + ".png")));
    }

    private void noteIf(boolean wrong, String what) {
        if (wrong) {
            mishaps.add(what);
        }
    }
}
