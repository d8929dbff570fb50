package dev.candor.model.prompt;

import dev.candor.contract.Access;
import dev.candor.contract.load.ContractLoader;
import dev.candor.message.Caller;

/** A contract with one of each kind of protected data, as its default role sees it. */
final class Clinic {
    private static final String CONTRACT = """
            name: clinic
            contract_version: '1'
            dialect: sqlite
            tables:
              visit:
                columns:
                  ward: {type: text, allowed: [Asthma]}
                  diagnosis: {type: text, allowed: [Asthma], prompt_values: false}
              patient:
                sensitive: [phone, grudge]
                columns:
                  town: {type: text}
                  phone: {type: text}
                  grudge: {type: text}
              raw_scans:
                trust: uncertified
                columns:
                  taken: {type: date}
            roles:
              default: {hide: [patient.grudge]}
            """;

    static final Access ACCESS = Access.of(ContractLoader.parse(CONTRACT, "clinic.yaml"), Caller.ANONYMOUS)
            .orElseThrow();

    private Clinic() {}
}
