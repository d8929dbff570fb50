package dev.candor.guard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Access;
import dev.candor.contract.Contract;
import dev.candor.contract.Dialect;
import dev.candor.message.Sql;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A Jazzer target, which {@code docs/critic.md} says how to run. */
public final class GuardFuzzer {
    private static final List<Contract> CONTRACTS = Stream.of(Dialect.values())
            .map(dialect -> Sandbox.contract(dialect, Sandbox.resource("parcels.yaml")))
            .toList();
    private static final List<Guard> GUARDS = CONTRACTS.stream().map(Guard::new).toList();

    private GuardFuzzer() {}

    /** Any text gets a verdict with no fault behind it, and what is approved cites no sensitive column. */
    public static void fuzzerTestOneInput(byte[] input) {
        Sql draft = Sql.of("SELECT " + new String(input, UTF_8));
        for (int i = 0; i < CONTRACTS.size(); i++) {
            Access access = Access.unrestricted(CONTRACTS.get(i));
            Ruling ruling = GUARDS.get(i).check(access, draft, Set.of());
            assertThat(ruling.verdict().violations()).doesNotContain(Guard.FAULT);
            if (ruling instanceof Ruling.Approved approved) {
                assertThat(approved.citations()).allMatch(access::mayRead);
            }
        }
    }
}
