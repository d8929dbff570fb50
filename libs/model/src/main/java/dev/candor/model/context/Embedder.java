package dev.candor.model.context;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.langchain4j.model.embedding.EmbeddingModel;
import dev.langchain4j.model.embedding.onnx.AbstractInProcessEmbeddingModel;
import dev.langchain4j.model.embedding.onnx.OnnxBertBiEncoder;
import dev.langchain4j.model.embedding.onnx.PoolingMode;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jboss.logging.Logger;

/** Turns text into a vector of unit length, in this process. */
final class Embedder {
    static final String FOLDER_VARIABLE = "CANDOR_EMBEDDING_MODEL";

    private static final Logger LOG = Logger.getLogger(Embedder.class);
    /** Cost grows with length, and the model was trained on short texts. */
    private static final int MOST_CHARACTERS = 400;
    /** About 16 MB. */
    private static final int WORDS_KEPT = 10_000;

    /** Loaded by the first contract that is too large to go in whole. */
    private static final class Lazy {
        static final Optional<Embedder> SHARED = load(System.getenv(), ModelFiles.HUB);
    }

    /** The library's own model opens its session with a thread for each core, and they spin between questions. */
    private static final class OneThreadModel extends AbstractInProcessEmbeddingModel {
        private final OnnxBertBiEncoder encoder;

        OneThreadModel(ModelFiles files) throws IOException, OrtException {
            super(Runnable::run);
            OrtEnvironment runtime = OrtEnvironment.getEnvironment();
            try (var options = new OrtSession.SessionOptions();
                    InputStream tokenizer = Files.newInputStream(files.tokenizer())) {
                options.setIntraOpNumThreads(1);
                OrtSession session = runtime.createSession(files.weights().toString(), options);
                encoder = new OnnxBertBiEncoder(runtime, session, tokenizer, PoolingMode.MEAN);
            }
        }

        @Override
        protected OnnxBertBiEncoder model() {
            return encoder;
        }
    }

    private final EmbeddingModel model;
    private final Cache<String, float[]> wordVectors = Caffeine.newBuilder()
            .maximumSize(WORDS_KEPT)
            .executor(Runnable::run)
            .build();

    private Embedder(ModelFiles files) throws IOException, OrtException {
        // Otherwise the tokenizer's library queries the cloud's metadata service and reports its use to its vendor.
        System.setProperty("ai.djl.offline", "true");
        System.setProperty("OPT_OUT_TRACKING", "true");
        model = new OneThreadModel(files);
    }

    static Optional<Embedder> shared() {
        return Lazy.SHARED;
    }

    /** Empty, after a warning in the log, when the model cannot be had. */
    static Optional<Embedder> load(Map<String, String> environment, URI hub) {
        String named = environment.getOrDefault(FOLDER_VARIABLE, "").strip();
        if (named.equalsIgnoreCase("off")) {
            return Optional.empty();
        }
        try {
            var files = new ModelFiles(named.isEmpty() ? cacheFolder(environment) : Path.of(named));
            if (named.isEmpty()) {
                files.completeFrom(hub);
            }
            return Optional.of(new Embedder(files));
        } catch (IOException | OrtException | RuntimeException | LinkageError e) {
            LOG.warnf(
                    "Large contracts are searched by keywords alone, because the embedding model cannot be loaded (%s)."
                            + " Set %s to a folder that holds it, and restart.",
                    e, FOLDER_VARIABLE);
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }

    int dimensions() {
        return model.dimension();
    }

    float[] embed(List<String> words) {
        String text = String.join(" ", words);
        // The model takes no empty text.
        return model.embed(text.substring(0, Math.min(text.length(), MOST_CHARACTERS)) + ".")
                .content()
                .vector();
    }

    /** The vector is shared, and must not be changed. */
    float[] embedWord(String word) {
        return wordVectors.get(word, unused -> embed(List.of(word)));
    }

    private static Path cacheFolder(Map<String, String> environment) {
        String caches = environment.getOrDefault("XDG_CACHE_HOME", "");
        Path home = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
        return (caches.isEmpty() ? home.resolve(".cache") : Path.of(caches)).resolve("candor/all-MiniLM-L6-v2");
    }
}
