package dev.candor.gateway.trails;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.gateway.Clinic;
import dev.candor.message.Json;
import dev.candor.trail.RunTrail;
import org.junit.jupiter.api.Test;

class RedactionTest {
    private final RunTrail trail = Json.read("""
            {"run_id": "r", "caller": "user:cleo", "flags": [{"flag": "undeclared", "message": "None."}], "entries": [
              {"type": "draft", "sql": "SELECT fee FROM visit"},
              {"type": "verdict", "citations": ["visit.fee", "visit.diagnosis", "payroll.id"]},
              {"type": "dispatch", "sql": "SELECT fee FROM visit WHERE diagnosis = $1", "params": ["influenza"],
               "citations": ["visit.fee", "payroll"], "revealed": ["payroll.salary"]}]}""", RunTrail.class);

    @Test
    void leavesNoTraceOfWhatARowFilterRead() {
        assertThat(Json.text(new Redaction(Clinic.CLERK).of(trail)))
                .contains("\"SELECT fee FROM visit\"", "[\"visit.fee\"]", "\"redacted\":true")
                .doesNotContain(Clinic.SECRETS);
    }

    @Test
    void keepsTheFlags() {
        assertThat(new Redaction(Clinic.CLERK).of(trail).flags()).hasSize(1);
    }

    @Test
    void aRoleThatHidesNothingGetsTheTrailWhole() {
        assertThat(new Redaction(Clinic.OWNER).of(trail)).isEqualTo(trail);
    }

    @Test
    void aCallerWhoHasLostTheirRoleSeesNoCitation() {
        assertThat(Json.text(new Redaction(null).of(trail)))
                .doesNotContain("visit.fee")
                .doesNotContain(Clinic.SECRETS);
    }
}
