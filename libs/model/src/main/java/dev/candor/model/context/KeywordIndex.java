package dev.candor.model.context;

import dev.candor.text.Phrases;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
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
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.util.BytesRef;

/** BM25 over entries. A score is a sum over terms, so Lucene scores each term once, and a question adds them up. */
final class KeywordIndex {
    private static final Analyzer ANALYZER = new EnglishAnalyzer();
    private static final String NAMES = "names";
    private static final String DETAILS = "details";
    private static final int MOST_TERMS = 200;

    /** A document's number is its entry's position. */
    private final Map<String, List<ScoreDoc>> hitsByTerm = new HashMap<>();

    private final int size;

    KeywordIndex(List<Entry> entries) {
        size = entries.size();
        // Merging could reorder the documents.
        var config = new IndexWriterConfig(ANALYZER).setMergePolicy(NoMergePolicy.INSTANCE);
        try (var writer = new IndexWriter(new ByteBuffersDirectory(), config)) {
            for (Entry entry : entries) {
                writer.addDocument(List.of(
                        field(NAMES, entry.about().names()),
                        field(DETAILS, entry.about().details())));
            }
            try (var reader = DirectoryReader.open(writer)) {
                scoreTerms(reader, NAMES);
                scoreTerms(reader, DETAILS);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A score for each entry, by position. */
    float[] scores(List<String> question) {
        float[] scores = new float[size];
        for (String term : terms(question)) {
            for (ScoreDoc hit : hitsByTerm.getOrDefault(term, List.of())) {
                scores[hit.doc] += hit.score;
            }
        }
        return scores;
    }

    private void scoreTerms(DirectoryReader reader, String field) throws IOException {
        var searcher = new IndexSearcher(reader);
        Terms indexed = MultiTerms.getTerms(reader, field);
        TermsEnum terms = indexed == null ? TermsEnum.EMPTY : indexed.iterator();
        for (BytesRef term = terms.next(); term != null; term = terms.next()) {
            var sought = new Term(field, term);
            ScoreDoc[] hits = searcher.search(new TermQuery(sought), reader.docFreq(sought)).scoreDocs;
            hitsByTerm
                    .computeIfAbsent(sought.text(), unused -> new ArrayList<>())
                    .addAll(List.of(hits));
        }
    }

    private static Set<String> terms(List<String> question) {
        Set<String> terms = new LinkedHashSet<>();
        try (TokenStream tokens = ANALYZER.tokenStream(DETAILS, String.join(" ", question))) {
            CharTermAttribute term = tokens.addAttribute(CharTermAttribute.class);
            tokens.reset();
            while (terms.size() < MOST_TERMS && tokens.incrementToken()) {
                terms.add(term.toString());
            }
            tokens.end();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return terms;
    }

    private static Field field(String name, String text) {
        return new TextField(name, String.join(" ", Phrases.words(text)), Field.Store.NO);
    }
}
