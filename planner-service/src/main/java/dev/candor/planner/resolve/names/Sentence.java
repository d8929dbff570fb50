package dev.candor.planner.resolve.names;

import dev.candor.contract.Table;
import dev.candor.planner.resolve.grammar.Language;
import dev.candor.planner.resolve.grammar.Node;
import dev.candor.planner.resolve.grammar.Parser;
import dev.candor.planner.resolve.grammar.Text;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** A question as one language reads it, with the contract's names found in it. */
public final class Sentence {
    private final Text text;
    private final Language language;
    private final Lexicon lexicon;
    private final PhraseFinder phrases;
    private final Parser parser;
    private final Node root;

    public Sentence(Text text, Language language, Lexicon lexicon) {
        this.text = text;
        this.language = language;
        this.lexicon = lexicon;
        this.phrases = new PhraseFinder(text, language);
        this.parser = new Parser(language, text, new Slots(text, language, lexicon, phrases));
        this.root = parser.sentence();
    }

    public Text text() {
        return text;
    }

    public Language language() {
        return language;
    }

    public Lexicon lexicon() {
        return lexicon;
    }

    public PhraseFinder phrases() {
        return phrases;
    }

    /** Its children are the clauses. */
    public Node root() {
        return root;
    }

    public List<Node> clauses(String... rules) {
        List<String> wanted = List.of(rules);
        return root.children().stream()
                .filter(clause -> wanted.contains(clause.rule()))
                .toList();
    }

    public int unclearTokens() {
        return clauses("unclear").stream()
                .mapToInt(clause -> clause.end() - clause.start())
                .sum();
    }

    public String typed(Node node) {
        return text.typed(node);
    }

    public <T extends Name> List<T> names(Node node, Class<? extends T> kind) {
        return phrases.meanings(node, key -> lexicon.names(key, kind));
    }

    public List<Table> tables(Node node) {
        return phrases.meanings(node, lexicon::tables);
    }

    /** Whether a value's spelling alone shows that a value is meant. */
    public boolean distinctive(Node value) {
        return Slots.distinctive(text, language, value.start(), value.end());
    }

    /** The longest match of a rule, whether or not the clauses used it. */
    public Optional<Node> match(String rule, int at) {
        return parser.longest(rule, at);
    }

    public boolean reads(String rule, Node node) {
        return match(rule, node.start())
                .filter(found -> found.end() == node.end())
                .isPresent();
    }

    /** The number in a slot that holds one, in digits or spelt out. */
    public BigDecimal number(Node slot) {
        return language.number(text.token(slot.start()))
                .or(() -> match("spelled", slot.start()).flatMap(Node::mark).map(BigDecimal::new))
                .orElseThrow();
    }
}
