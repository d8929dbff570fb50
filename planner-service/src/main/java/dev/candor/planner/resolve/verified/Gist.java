package dev.candor.planner.resolve.verified;

import dev.candor.contract.Table;
import dev.candor.planner.resolve.grammar.Language;
import dev.candor.planner.resolve.grammar.Node;
import dev.candor.planner.resolve.grammar.Parser;
import dev.candor.planner.resolve.grammar.Text;
import dev.candor.planner.resolve.names.DataNames;
import dev.candor.planner.resolve.names.PhraseFinder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** A text without the differences of wording that cannot change what it asks. Order and every other word count. */
record Gist(List<Piece> pieces) {
    /** What the tokens from {@code start} to {@code end} are compared by. */
    record Piece(String key, int start, int end) {}

    static Gist of(Text text, Language language, DataNames data) {
        var parser = new Parser(language, text, (slot, at) -> OptionalInt.empty());
        var phrases = new PhraseFinder(text, language);
        List<Piece> pieces = new ArrayList<>();
        int at = parser.longest("preamble", 0).map(Node::end).orElse(0);
        while (at < text.size()) {
            // The articles of "plan A" and "The Who" are part of a name.
            boolean inName = text.token(at).quoted() || text.capitalised(at);
            Optional<Node> same = parser.longest("same", at)
                    .map(node -> node.children().get(0))
                    .filter(node -> !(inName && node.is("dropped")));
            Piece piece = same.isPresent()
                    ? new Piece("<" + same.get().rule() + ">", at, same.get().end())
                    : word(text, language, at, phrases, data);
            if (!piece.key().equals("<dropped>")) {
                pieces.add(piece);
            }
            at = piece.end();
        }
        return new Gist(pieces);
    }

    /** A table is the same under any of its names. */
    private static Piece word(Text text, Language language, int at, PhraseFinder phrases, DataNames data) {
        OptionalInt end = phrases.longestWhere(at, key -> data.tables(key).size() == 1);
        List<Table> tables = end.isEmpty()
                ? List.of()
                : phrases.meanings(new Node("table", at, end.getAsInt(), List.of()), data::tables);
        return tables.size() == 1
                ? new Piece("<table " + tables.get(0).name() + ">", at, end.getAsInt())
                : new Piece(inEnglish(text.token(at).key(), language), at, at + 1);
    }

    private static String inEnglish(String key, Language language) {
        Set<String> meanings = language.translations(key);
        return language.equals(Language.ENGLISH) || meanings.size() != 1
                ? key
                : meanings.iterator().next();
    }
}
