package dev.candor.gateway;

import dev.candor.contract.Access;
import dev.candor.contract.Contract;
import dev.candor.contract.load.ContractLoader;
import dev.candor.message.Caller;
import java.util.List;
import java.util.Map;

/** A contract whose {@code clerk} must never learn of the {@code payroll} table or of a visit's {@code diagnosis}. */
public final class Clinic {
    public static final Contract CONTRACT = ContractLoader.parse("""
            name: clinic
            contract_version: "1"
            dialect: sqlite
            tables:
              payroll:
                primary_key: [id]
                columns:
                  id: {type: integer}
                  salary: {type: numeric}
              visit:
                purpose: One row per visit.
                primary_key: [id]
                invariants: [A visit has a diagnosis once it is billed., A fee is never negative.]
                lineage: [raw_visits, payroll]
                columns:
                  id: {type: integer}
                  doctor_id: {type: integer, ref: payroll.id, meaning: The doctor's row in payroll.}
                  diagnosis: {type: text, allowed: [influenza, fracture]}
                  room: {type: text}
                  fee: {type: numeric}
            dimensions:
              diagnosis: {column: visit.diagnosis}
              room: {column: visit.room}
            metrics:
              wages: {table: payroll, expr: SUM(payroll.salary)}
              fees:
                table: visit
                expr: SUM(visit.fee)
                dimensions: [diagnosis, room]
                when_not_to_use: It does not subtract wages.
                warnings: {diagnosis: Some are provisional.}
              margin: {expr: fees - wages}
            verified_queries:
              - {questions: ["Who earns most?"], sql: SELECT MAX(salary) AS most FROM payroll}
              - {questions: ["What is the highest fee?"], sql: SELECT MAX(fee) AS most FROM visit}
            roles:
              default: {}
              clerk: {when: {groups: clerks}, hide: [payroll, visit.diagnosis]}
            """, "clinic.yaml");

    public static final Access OWNER = accessOf(Caller.ANONYMOUS);
    public static final Access CLERK = accessOf(new Caller("user:cleo", Map.of("groups", List.of("clerks"))));
    public static final List<String> SECRETS =
            List.of("payroll", "salary", "diagnosis", "influenza", "wages", "margin", "earns");

    private Clinic() {}

    private static Access accessOf(Caller caller) {
        return Access.of(CONTRACT, caller).orElseThrow();
    }
}
