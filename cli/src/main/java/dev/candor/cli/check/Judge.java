package dev.candor.cli.check;

import static java.util.Objects.requireNonNull;

import dev.candor.contract.Access;
import dev.candor.contract.Contract;
import dev.candor.contract.PerContract;
import dev.candor.contract.Role;
import dev.candor.guard.Guard;
import dev.candor.message.Caller;
import dev.candor.message.Json;
import dev.candor.message.Sql;
import dev.candor.message.Verdict;
import dev.candor.message.Violation;
import dev.candor.message.ViolationCode;
import dev.candor.text.Words;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives verdicts under a set of contracts, for one caller. */
final class Judge {
    record Request(@Nullable String contract, @Nullable String sql, List<Object> params) {}

    /** The request names something that is not there, so there is no query to judge. */
    static final class BadRequest extends Exception {
        private static final long serialVersionUID = 1;

        BadRequest(String message) {
            super(message);
        }
    }

    private static final String LINE_FORMAT = "Each line must be a JSON object with \"sql\" and \"contract\".";

    private final Map<String, Contract> contracts;
    private final @Nullable String usualContract;
    private final @Nullable String role;
    private final Caller caller;
    private final PerContract<Guard> guards = new PerContract<>(Guard::new);

    Judge(Map<String, Contract> contracts, @Nullable String usualContract, @Nullable String role, Caller caller) {
        this.contracts = contracts;
        this.usualContract = usualContract;
        this.role = role;
        this.caller = caller;
    }

    /** Even a line that makes no sense gets a verdict, so that answers stay in step with questions. */
    Verdict verdict(String line) {
        try {
            Request request = Json.read(line, Request.class);
            return request == null ? rejected(ViolationCode.SYNTAX, LINE_FORMAT) : verdict(request);
        } catch (UncheckedIOException notJson) {
            return rejected(ViolationCode.SYNTAX, LINE_FORMAT);
        } catch (BadRequest mistake) {
            return rejected(ViolationCode.SYNTAX, requireNonNull(mistake.getMessage()));
        }
    }

    Verdict verdict(Request request) throws BadRequest {
        if (request.sql() == null) {
            throw new BadRequest(LINE_FORMAT);
        }
        Contract contract = contract(request.contract() == null ? usualContract : request.contract());
        var draft = new Sql(request.sql(), request.params());
        return access(contract)
                .map(access ->
                        guards.get(contract).check(access, draft, Set.of()).verdict())
                .orElseGet(() -> rejected(
                        ViolationCode.FORBIDDEN, "No role matches, and there is no default. Give --role or --claim."));
    }

    private Contract contract(@Nullable String name) throws BadRequest {
        if (name == null && contracts.size() == 1) {
            return contracts.values().iterator().next();
        }
        Contract contract = name == null ? null : contracts.get(name);
        if (contract == null) {
            String trouble = name == null ? "Name the contract" : "There is no contract " + name;
            throw new BadRequest(trouble + ": choose " + Words.list(contracts.keySet(), "or") + ".");
        }
        return contract;
    }

    private Optional<Access> access(Contract contract) throws BadRequest {
        if (role == null) {
            return Access.of(contract, caller);
        }
        List<String> names = contract.roles().stream().map(Role::name).toList();
        if (!names.contains(role)) {
            throw new BadRequest("There is no role " + role + ": choose " + Words.list(names, "or") + ".");
        }
        return Optional.of(new Access(contract, contract.roles().get(names.indexOf(role)), caller));
    }

    private static Verdict rejected(ViolationCode code, String message) {
        return Verdict.rejected(List.of(Violation.of(code, message)));
    }
}
