package dev.candor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import dev.candor.cli.ask.AnswerView;
import dev.candor.cli.gateway.GatewayClient;
import dev.candor.cli.terminal.Screen;
import dev.candor.demo.Demo;
import dev.candor.message.Question;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Goes through what the quick commands do, so that the launcher can archive the classes that they load. It needs no
 * stack, and nothing that it prints is shown.
 */
final class Rehearsal {
    private static final String SQL = """
            WITH big AS (SELECT a.country, COUNT(*) AS n FROM account a JOIN invoice i ON i.account_id = a.id
                         WHERE a.segment IN ('Enterprise') AND a.name LIKE 'A%' GROUP BY 1 HAVING COUNT(*) > 1)
            SELECT country, ROUND(SUM(n) * 1.0, 2) AS total FROM big GROUP BY country ORDER BY 2 DESC LIMIT 5""";

    private static final byte[] ANSWER = """
            {"run_id": "r", "status": "answered", "basis": "metric", "answer": "a", "metric_query": {"metrics": ["m"]},
             "columns": [{"name": "d", "type": "text"}, {"name": "m", "type": "decimal", "unit": "USD"}],
             "rows": [["d", 1.5]], "sql": "s", "params": [1], "citations": ["c"]}""".getBytes(UTF_8);

    private Rehearsal() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        var silence = new PrintWriter(Writer.nullWriter());
        Path folder = Files.createTempDirectory("candor");
        Path contract = Files.writeString(folder.resolve("demo.yaml"), Demo.contract());
        try {
            Candor.run(new String[] {"check", "--contracts", contract.toString(), SQL}, silence, silence);
            Candor.run(new String[] {"check", "--contracts", contract.toString(), "SELECT x FROM y"}, silence, silence);
            Candor.run(new String[] {"status", "--json", "--state", folder.toString()}, silence, silence);
            Candor.run(new String[] {"ask", "--help"}, silence, silence);
            ask(new Screen(silence, Integer.MAX_VALUE, false));
        } finally {
            Files.delete(contract);
            Files.delete(folder);
        }
    }

    private static void ask(Screen screen) throws IOException, InterruptedException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            exchange.sendResponseHeaders(HttpURLConnection.HTTP_OK, ANSWER.length);
            exchange.getResponseBody().write(ANSWER);
            exchange.close();
        });
        server.start();
        try {
            var gateway = new GatewayClient(
                    URI.create("http://127.0.0.1:" + server.getAddress().getPort()), "");
            new AnswerView(screen).print(gateway.ask(Question.inWords("q", null, null), runId -> {}));
        } finally {
            server.stop(0);
        }
    }
}
