package dev.candor.guard.parse;

import dev.candor.guard.dialect.Engine;
import dev.candor.guard.dialect.Phrases;
import dev.candor.guard.dialect.Trait;
import dev.candor.guard.tree.Halt;
import dev.candor.guard.tree.Identifier;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A position among lexemes. Looking past either end finds the END. */
final class Cursor {
    private final List<Lexeme> lexemes;
    private final Engine engine;
    private int index;

    Cursor(List<Lexeme> lexemes, Engine engine) {
        this.lexemes = lexemes;
        this.engine = engine;
    }

    int index() {
        return index;
    }

    Lexeme peek(int ahead) {
        int wanted = index + ahead;
        return lexemes.get(wanted >= 0 && wanted < lexemes.size() ? wanted : lexemes.size() - 1);
    }

    String word(int ahead) {
        return peek(ahead).word();
    }

    boolean atEnd() {
        return peek(0).kind() == Lexeme.Kind.END;
    }

    Lexeme take() {
        Lexeme taken = peek(0);
        index++;
        return taken;
    }

    /** Moves past these words if they come next. */
    boolean skip(String... words) {
        for (int i = 0; i < words.length; i++) {
            if (!peek(i).is(words[i])) {
                return false;
            }
        }
        index += words.length;
        return true;
    }

    <T> Phrases.@Nullable Match<T> skip(Phrases<T> phrases) {
        Phrases.Match<T> match = phrases.match(this::word);
        index += match == null ? 0 : match.words().size();
        return match;
    }

    void expect(String word) {
        if (!skip(word)) {
            throw Halt.syntax("Expected " + word + " here.", peek(0).at());
        }
    }

    Identifier takeName() {
        Lexeme name = take();
        boolean stringAlias = name.kind() == Lexeme.Kind.STRING && engine.has(Trait.STRINGS_AS_ALIASES);
        if (!name.isName() && !stringAlias) {
            throw unexpected(name);
        }
        if (name.text().isEmpty() && !engine.has(Trait.QUOTED_NAMES_AS_STRINGS)) {
            throw Halt.syntax("A name cannot be empty. Strings go in single quotes.", name.at());
        }
        String key = engine.key(name.text(), name.kind() != Lexeme.Kind.WORD);
        String text = engine.has(Trait.FOLDS_UNQUOTED_NAMES) ? key : name.text();
        return new Identifier(text, key, name.kind() == Lexeme.Kind.DOUBLE_QUOTED, name.at());
    }

    static Halt unexpected(Lexeme lexeme) {
        if (lexeme.kind() == Lexeme.Kind.END) {
            return Halt.syntax("The SQL ends before it is complete.", lexeme.at());
        }
        String shown = StringUtils.abbreviate(lexeme.text(), 40);
        return Halt.syntax("\"" + shown + "\" is unexpected here.", lexeme.at());
    }
}
