package dev.candor.planner.resolve.verified;

import static java.util.Objects.requireNonNull;

import dev.candor.contract.ColumnType;
import dev.candor.planner.resolve.grammar.Language;
import dev.candor.planner.resolve.grammar.Text;
import dev.candor.planner.resolve.names.DataNames;
import dev.candor.planner.resolve.verified.Gist.Piece;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** One of a verified query's questions, as one language reads it. */
final class Phrasing {
    /** Each parameter stands in the text as one private-use character, which makes one token. */
    private static final char FIRST_PLACEHOLDER = '\uE000';

    private final List<Piece> pieces;
    private final Map<String, String> paramByPlaceholder = new HashMap<>();
    private final Map<String, ColumnType> types;

    Phrasing(String question, Map<String, ColumnType> types, Language language, DataNames data) {
        this.types = types;
        String marked = question;
        for (String param : types.keySet()) {
            String placeholder = Character.toString(FIRST_PLACEHOLDER + paramByPlaceholder.size());
            paramByPlaceholder.put(placeholder, param);
            marked = marked.replace("{" + param + "}", placeholder);
        }
        this.pieces = Gist.of(Text.of(marked), language, data).pieces();
    }

    /** The parameters' values, if the question is this one. */
    Optional<Map<String, Object>> match(Gist asked, Arguments arguments) {
        return match(0, asked.pieces(), arguments);
    }

    private Optional<Map<String, Object>> match(int next, List<Piece> rest, Arguments arguments) {
        if (next == pieces.size() || rest.isEmpty()) {
            return next == pieces.size() && rest.isEmpty() ? Optional.of(new TreeMap<>()) : Optional.empty();
        }
        String key = pieces.get(next).key();
        String param = paramByPlaceholder.get(key);
        if (param == null) {
            return key.equals(rest.get(0).key())
                    ? match(next + 1, rest.subList(1, rest.size()), arguments)
                    : Optional.empty();
        }
        for (int taken = rest.size(); taken > 0; taken--) {
            Optional<Object> value = arguments.read(
                    requireNonNull(types.get(param)),
                    rest.get(0).start(),
                    rest.get(taken - 1).end());
            Optional<Map<String, Object>> others =
                    value.isEmpty() ? Optional.empty() : match(next + 1, rest.subList(taken, rest.size()), arguments);
            if (others.isPresent()
                    && others.get()
                            .computeIfAbsent(param, unused -> value.get())
                            .equals(value.get())) {
                return others;
            }
        }
        return Optional.empty();
    }
}
