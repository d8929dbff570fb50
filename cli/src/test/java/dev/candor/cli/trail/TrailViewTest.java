package dev.candor.cli.trail;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.cli.terminal.Screen;
import dev.candor.message.Json;
import dev.candor.trail.RunTrail;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class TrailViewTest {
    @Test
    void showsEachStepWithAllThatItRecorded() {
        RunTrail trail = Json.read("""
                {"run_id": "r", "caller": "local", "entries": [
                  {"seq": 4, "type": "verdict", "at": "T1", "stage": "critic", "draft": 1, "repair": 0, "approved": false,
                   "citations": [], "violations": [{"code": "unknown_column", "message": "No column x."}]},
                  {"seq": 5, "type": "draft", "at": "T2", "stage": "author", "draft": 1, "repair": 1,
                   "sql": "SELECT $1\\nFROM sale", "params": ["{draft}", 2]},
                  {"seq": 6, "type": "outcome", "at": "T3", "status": "refused", "reason": "pii"}]}""", RunTrail.class);
        var out = new StringWriter();

        new TrailView(new Screen(new PrintWriter(out), 80, false)).print(trail.entries());

        assertThat(out.toString().lines())
                .containsExactly(
                        " 4  verdict: draft 1 is rejected",
                        "    T1 critic",
                        "    violations: unknown_column: No column x.",
                        " 5  draft: draft 1, repair 1, is written",
                        "    T2 author",
                        "    sql: SELECT $1",
                        "         FROM sale",
                        "    params: {draft}, 2",
                        " 6  outcome: refused (pii)",
                        "    T3");
    }
}
