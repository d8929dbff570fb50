package dev.candor.cli.source;

import dev.candor.cli.CommandException;
import dev.candor.warehouse.SourceAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds databases from what a user typed and from the {@code CANDOR_SOURCE_*} among these variables. */
public record Sources(Map<String, String> variables) {
    private static final Pattern NAMED = Pattern.compile("([A-Za-z][\\w-]*)=(.+)");

    public static SourceAddress parse(String url) {
        return explained(() -> SourceAddress.parse(url));
    }

    /** The source that the variables give this contract. */
    public Optional<SourceAddress> of(String contract) {
        return explained(() -> SourceAddress.fromEnvironment(contract, variables));
    }

    /** The address, with the contract's user and password from the variables where it has none of its own. */
    public SourceAddress withLogin(String contract, SourceAddress address) {
        Map<String, String> merged = new HashMap<>(variables);
        merged.putAll(address.environment(contract));
        return new Sources(merged).of(contract).orElseThrow();
    }

    /**
     * Reads {@code [NAME=]URL} options. A lone source with no name belongs to a lone contract. Any other is named for
     * its database.
     */
    public Map<String, SourceAddress> given(List<String> options, Set<String> contracts) {
        boolean lone = options.size() == 1 && contracts.size() == 1;
        Map<String, SourceAddress> sources = new TreeMap<>();
        for (String option : options) {
            Matcher named = NAMED.matcher(option);
            SourceAddress address = parse(named.matches() ? named.group(2) : option);
            String implied = lone ? contracts.iterator().next() : address.name();
            String name = named.matches() ? named.group(1) : implied;
            if (sources.put(name, withLogin(name, address)) != null) {
                throw new CommandException(
                        "Two sources are called `" + name + "`: name each, as in --source NAME=URL.");
            }
        }
        return sources;
    }

    private static <T> T explained(Supplier<T> parser) {
        try {
            return parser.get();
        } catch (IllegalArgumentException e) {
            throw new CommandException(String.valueOf(e.getMessage()), e);
        }
    }
}
