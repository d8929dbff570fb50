package dev.candor.gateway.catalogue;

import dev.candor.contract.Access;
import dev.candor.contract.Contract;
import dev.candor.contract.Dialect;
import dev.candor.contract.PerContract;
import dev.candor.contract.Role;
import dev.candor.gateway.Problem;
import dev.candor.gateway.identity.Visitor;
import dev.candor.stage.contracts.Contracts;
import dev.candor.text.Suggestions;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The contracts in which a visitor has a role. A first look at a contract is slow, so keep off the event loop. */
@Singleton
public final class Catalogue {
    public record ContractList(List<ContractSummary> contracts) {}

    public record ContractSummary(
            String name,
            String contractVersion,
            @Nullable String description,
            Dialect dialect,
            String role,
            boolean freeSql,
            List<String> examples,
            List<Contract.GlossaryTerm> glossary) {}

    private final Contracts contracts;
    private final PerContract<Map<Role, Shelf>> shelves = new PerContract<>(contract -> new ConcurrentHashMap<>());

    Catalogue(Contracts contracts) {
        this.contracts = contracts;
    }

    public ContractList contracts(Visitor visitor) {
        return new ContractList(open(visitor).map(this::summary).toList());
    }

    /** The name may be left out where there is one contract. */
    public Shelf shelf(Visitor visitor, @Nullable String name) {
        List<Access> open = open(visitor).toList();
        List<String> names =
                open.stream().map(access -> access.contract().name()).toList();
        if (open.isEmpty()) {
            throw Problem.forbidden("You have no role in any contract.");
        }
        if (name == null && open.size() > 1) {
            throw Problem.badRequest(
                    "There are several contracts, so name one in `contract`." + Suggestions.hint("", names));
        }
        if (name != null && !names.contains(name)) {
            throw Problem.notFound("You have no contract named `" + name + "`." + Suggestions.hint(name, names));
        }
        return shelf(open.get(name == null ? 0 : names.indexOf(name)));
    }

    private Stream<Access> open(Visitor visitor) {
        return contracts.all().values().stream().flatMap(contract -> Access.of(contract, visitor.caller()).stream());
    }

    private Shelf shelf(Access access) {
        Contract contract = access.contract();
        return shelves.get(contract).computeIfAbsent(access.role(), role -> new Shelf(contract, role));
    }

    private ContractSummary summary(Access access) {
        Contract contract = access.contract();
        Shelf shelf = shelf(access);
        return new ContractSummary(
                contract.name(),
                contract.version(),
                shelf.prose(contract.description(), null),
                contract.dialect(),
                access.role().name(),
                access.role().freeSql(),
                new Examples(shelf, access).questions(),
                contract.glossary().stream()
                        .filter(term -> shelf.isClear(term.term() + ". " + term.meaning()))
                        .toList());
    }
}
