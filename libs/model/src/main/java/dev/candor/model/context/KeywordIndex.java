package dev.candor.model.context;

import dev.candor.text.Phrases;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ByteBuffersDirectory;

/** BM25 over entries, in memory. A document's number is its entry's position. */
final class KeywordIndex {
    private static final Analyzer ANALYZER = new EnglishAnalyzer();
    private static final String NAMES = "names";
    private static final String DETAILS = "details";
    private static final int MOST_TERMS = 200;
    private static final int MOST_HITS = 500;

    private final IndexSearcher searcher;
    private final int size;

    KeywordIndex(List<Entry> entries) {
        size = entries.size();
        var directory = new ByteBuffersDirectory();
        // Merging could reorder the documents.
        var config = new IndexWriterConfig(ANALYZER).setMergePolicy(NoMergePolicy.INSTANCE);
        try (var writer = new IndexWriter(directory, config)) {
            for (Entry entry : entries) {
                writer.addDocument(List.of(
                        field(NAMES, entry.about().names()),
                        field(DETAILS, entry.about().details())));
            }
            writer.commit();
            searcher = new IndexSearcher(DirectoryReader.open(directory));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    float[] scores(String question) {
        try {
            var query = new BooleanQuery.Builder();
            for (String term : terms(question)) {
                query.add(new TermQuery(new Term(NAMES, term)), BooleanClause.Occur.SHOULD);
                query.add(new TermQuery(new Term(DETAILS, term)), BooleanClause.Occur.SHOULD);
            }
            float[] scores = new float[size];
            for (ScoreDoc hit : searcher.search(query.build(), MOST_HITS).scoreDocs) {
                scores[hit.doc] = hit.score;
            }
            return scores;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Set<String> terms(String question) throws IOException {
        Set<String> terms = new LinkedHashSet<>();
        try (TokenStream tokens = ANALYZER.tokenStream(DETAILS, spaced(question))) {
            CharTermAttribute term = tokens.addAttribute(CharTermAttribute.class);
            tokens.reset();
            while (terms.size() < MOST_TERMS && tokens.incrementToken()) {
                terms.add(term.toString());
            }
            tokens.end();
        }
        return terms;
    }

    private static Field field(String name, String text) {
        return new TextField(name, spaced(text), Field.Store.NO);
    }

    private static String spaced(String text) {
        return String.join(" ", Phrases.words(text));
    }
}
