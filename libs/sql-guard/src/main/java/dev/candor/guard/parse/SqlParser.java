package dev.candor.guard.parse;

import dev.candor.guard.dialect.Engine;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Halt;
import dev.candor.guard.tree.Query;
import java.util.List;
import net.sf.jsqlparser.parser.CCJSqlParser;
import net.sf.jsqlparser.parser.CCJSqlParserConstants;
import net.sf.jsqlparser.parser.CCJSqlParserTokenManager;
import net.sf.jsqlparser.parser.ParseException;
import net.sf.jsqlparser.parser.Token;
import net.sf.jsqlparser.parser.feature.Feature;
import net.sf.jsqlparser.parser.feature.FeatureConfiguration;

/** Reads SQL into our tree, or throws a {@link Halt}. */
public final class SqlParser {
    private interface Production<T> {
        T read(CCJSqlParser parser, QueryReader reader) throws ParseException;
    }

    private final Engine engine;

    public SqlParser(Engine engine) {
        this.engine = engine;
    }

    public Query query(String sql) {
        List<Lexeme> lexemes = Statements.single(Lexer.split(sql, engine), engine);
        try {
            return parse(sql, lexemes, (parser, reader) -> reader.query(parser.Select()));
        } catch (Halt halt) {
            throw Rewrites.advised(halt, lexemes, engine);
        }
    }

    public Expr expression(String sql) {
        return parse(sql, Lexer.split(sql, engine), (parser, reader) -> reader.expression(parser.Expression()));
    }

    /** The SQL with each {@code :name} that is in {@code names} turned into the number of its place there. */
    public String numbered(String sql, List<String> names) {
        var text = new StringBuilder();
        int copied = 0;
        for (Lexeme lexeme : Lexer.split(sql, engine)) {
            if (lexeme.kind() == Lexeme.Kind.NAMED_PARAMETER && names.contains(lexeme.text())) {
                text.append(sql, copied, lexeme.start()).append('$').append(names.indexOf(lexeme.text()) + 1);
                copied = lexeme.end();
            }
        }
        return text.append(sql, copied, sql.length()).toString();
    }

    private <T> T parse(String sql, List<Lexeme> lexemes, Production<T> production) {
        Feed feed = Bridge.feed(lexemes, engine);
        var parser = new Parser(feed);
        try {
            T tree = production.read(parser, new QueryReader(sql, feed, engine));
            if (parser.getToken(1).kind != CCJSqlParserConstants.EOF) {
                throw parser.generateParseException("");
            }
            feed.requireAllTaken();
            return tree;
        } catch (ParseException e) {
            throw Cursor.unexpected(feed.source(parser.getToken(1)));
        }
    }

    private static final class Parser extends CCJSqlParser {
        private static final FeatureConfiguration SIMPLE_PARSING =
                new FeatureConfiguration().setValue(Feature.allowComplexParsing, false);

        /** Asked only for what lies past the end, since a feed's tokens come linked. */
        private static final CCJSqlParserTokenManager NO_MORE = new CCJSqlParserTokenManager(null) {
            @Override
            public Token getNextToken() {
                var end = new Token(EOF, "");
                end.beginColumn = Integer.MAX_VALUE;
                return end;
            }
        };

        Parser(Feed feed) {
            super(NO_MORE);
            token.next = feed.linked();
        }

        @Override
        public FeatureConfiguration getConfiguration() {
            return SIMPLE_PARSING;
        }

        /** The inherited one parses everything again, to list tokens of a grammar that the author never sees. */
        @Override
        public ParseException generateParseException(String production) {
            return new ParseException();
        }
    }
}
