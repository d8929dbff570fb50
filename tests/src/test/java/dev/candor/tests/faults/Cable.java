package dev.candor.tests.faults;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/**
 * The network between the answerer and a database on this machine. It can be cut or slowed, and it witnesses the
 * queries that really reach the database, by the markers in them.
 */
final class Cable implements AutoCloseable {
    private final ServerSocket server = new ServerSocket(0, 128, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Set<Socket> open = ConcurrentHashMap.newKeySet();
    private final Map<String, Integer> witnessed = new ConcurrentHashMap<>();
    private final int databasePort;
    private volatile boolean cut;
    private volatile Duration delay = Duration.ZERO;

    Cable(int databasePort) throws IOException {
        this.databasePort = databasePort;
        threads.execute(this::accept);
    }

    int port() {
        return server.getLocalPort();
    }

    /** How often a query with each marker was sent. */
    Map<String, Integer> witnessed() {
        return Map.copyOf(witnessed);
    }

    void cut() throws IOException {
        cut = true;
        dropConnections();
    }

    void slow(Duration eachWrite) {
        delay = eachWrite;
    }

    void mend() {
        cut = false;
        delay = Duration.ZERO;
    }

    void dropConnections() throws IOException {
        for (Socket socket : open) {
            socket.close();
        }
    }

    @Override
    public void close() throws IOException {
        server.close();
        dropConnections();
        threads.shutdownNow();
    }

    private void accept() {
        try {
            while (true) {
                Socket client = server.accept();
                var database = new Socket(InetAddress.getLoopbackAddress(), databasePort);
                threads.execute(() -> carry(client, database, this::witness));
                threads.execute(() -> carry(database, client, reply -> {}));
            }
        } catch (IOException closed) {
            threads.shutdown();
        }
    }

    private void carry(Socket from, Socket to, Consumer<ByteBuffer> watcher) {
        open.add(from);
        try (from;
                to) {
            to.setTcpNoDelay(true);
            byte[] buffer = new byte[16 * 1024];
            for (int read = from.getInputStream().read(buffer);
                    read > 0 && !cut;
                    read = from.getInputStream().read(buffer)) {
                Thread.sleep(delay.toMillis());
                to.getOutputStream().write(buffer, 0, read);
                watcher.accept(ByteBuffer.wrap(buffer, 0, read));
            }
        } catch (IOException | InterruptedException ended) {
            // Either end may hang up at any time: that is what a cable is for here.
        } finally {
            open.remove(from);
        }
    }

    private void witness(ByteBuffer sent) {
        Kind.MARKER
                .matcher(StandardCharsets.ISO_8859_1.decode(sent))
                .results()
                .forEach(marker -> witnessed.merge(marker.group(), 1, Integer::sum));
    }
}
