package dev.candor.model.context;

import static dev.candor.model.context.Audiences.TODAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.knuddels.jtokkit.Encodings;
import com.knuddels.jtokkit.api.Encoding;
import com.knuddels.jtokkit.api.EncodingType;
import dev.candor.contract.Contract;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class RecallCorpusTest {
    private static final Encoding GPT_4 = Encodings.newLazyEncodingRegistry().getEncoding(EncodingType.CL100K_BASE);

    @Test
    void holdsTheGoldTablesAmongAThousand() throws IOException {
        var merged = new MergedSchemas();
        assumeTrue(Embedder.shared().isPresent(), "Skipped: the embedding model cannot be had.");

        assertThat(recall("with embeddings", merged, Embedder.shared())).isGreaterThanOrEqualTo(0.95);
    }

    @Test
    void holdsMostOfThemByKeywordsAlone() throws IOException {
        assertThat(recall("by keywords alone", new MergedSchemas(), Optional.empty()))
                .isGreaterThanOrEqualTo(0.85);
    }

    private static double recall(String label, MergedSchemas merged, Optional<Embedder> embedder) {
        Contract contract = merged.paddedTo(1000, Long.getLong("seed", 1));
        var briefer = new Briefer(contract, null, () -> embedder);
        Audience audience = Audiences.of(contract, "anyone");
        Map<String, Integer> heldByCorpus = new TreeMap<>();
        int mostTokens = 0;
        for (MergedSchemas.Asked asked : merged.questions()) {
            Briefing briefing = briefer.brief(audience, asked.question(), TODAY, List.of());
            assertThat(asked.tables()).as(asked.question()).isNotEmpty();
            heldByCorpus.merge(asked.corpus(), briefing.tables().containsAll(asked.tables()) ? 1 : 0, Integer::sum);
            mostTokens = Math.max(mostTokens, GPT_4.countTokens(Audiences.text(briefing)));
        }
        int held = heldByCorpus.values().stream().mapToInt(Integer::intValue).sum();
        System.out.printf(
                "Recall %s: %d of %d %s, in at most %d tokens%n",
                label, held, merged.questions().size(), heldByCorpus, mostTokens);
        assertThat(mostTokens).isLessThanOrEqualTo(Briefer.BUDGET_TOKENS);
        return (double) held / merged.questions().size();
    }
}
