package dev.candor.model.context;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.candor.text.Digests;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The files of the embedding model, all-MiniLM-L6-v2, as its ONNX export lays them out. */
record ModelFiles(Path folder) {
    static final URI HUB = URI.create(
            "https://huggingface.co/Xenova/all-MiniLM-L6-v2/resolve/751bff37182d3f1213fa05d7196b954e230abad9/");

    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(5);
    private static final Duration DOWNLOAD_TIMEOUT = Duration.ofMinutes(2);

    private record Part(String path, String sha256) {}

    private static final Part WEIGHTS =
            new Part("onnx/model_quantized.onnx", "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1");
    private static final Part TOKENIZER =
            new Part("tokenizer.json", "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0");

    Path weights() {
        return folder.resolve(WEIGHTS.path());
    }

    Path tokenizer() {
        return folder.resolve(TOKENIZER.path());
    }

    /** Fetches what the folder lacks. A file appears whole and checked, or not at all. */
    void completeFrom(URI hub) throws IOException, InterruptedException {
        for (Part part : List.of(TOKENIZER, WEIGHTS)) {
            Path file = folder.resolve(part.path());
            if (!Files.exists(file)) {
                Path parent = Files.createDirectories(requireNonNull(file.getParent()));
                byte[] content = download(hub.resolve(part.path()));
                if (!Digests.sha256(content).equals(part.sha256())) {
                    throw new IOException("the download of " + part.path() + " has the wrong checksum");
                }
                Path unfinished = Files.write(Files.createTempFile(parent, "download", ".part"), content);
                Files.move(unfinished, file, StandardCopyOption.ATOMIC_MOVE);
            }
        }
    }

    private static byte[] download(URI uri) throws IOException, InterruptedException {
        HttpClient client = HttpClient.newBuilder()
                .connectTimeout(CONNECT_TIMEOUT)
                .followRedirects(HttpClient.Redirect.NORMAL)
                .build();
        // A request's own time-out ends with the headers, and would let a stalled body wait for ever.
        Future<HttpResponse<byte[]>> call =
                client.sendAsync(HttpRequest.newBuilder(uri).build(), HttpResponse.BodyHandlers.ofByteArray());
        try {
            HttpResponse<byte[]> response = call.get(DOWNLOAD_TIMEOUT.toSeconds(), TimeUnit.SECONDS);
            if (response.statusCode() != 200) {
                throw new IOException(uri + " answered with HTTP status " + response.statusCode());
            }
            return response.body();
        } catch (ExecutionException | TimeoutException e) {
            throw new IOException(uri.getHost() + " cannot be reached: " + requireNonNullElse(e.getCause(), e), e);
        } finally {
            call.cancel(true);
        }
    }
}
