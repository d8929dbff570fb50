package dev.candor.cli.ask;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.candor.cli.CommandException;
import dev.candor.cli.terminal.Screen;
import dev.candor.cli.terminal.Screen.Style;
import dev.candor.message.Answer;
import dev.candor.stack.StackException;
import dev.candor.stack.StateFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.Terminal.Signal;
import org.jline.terminal.Terminal.SignalHandler;
import org.jline.terminal.TerminalBuilder;

/** Reads questions at a terminal, with line editing and a history. */
final class Prompt implements AutoCloseable {
    private static final String HELP =
            "Ask a question. It may follow on from the last answer; /new starts afresh, and Ctrl-D or /quit leaves.";

    /** Asks one question and shows its answer. */
    @FunctionalInterface
    interface Turn {
        void take(String question, Screen screen) throws IOException, InterruptedException;
    }

    private final Terminal terminal;
    private final LineReader reader;
    private final Screen screen;

    Prompt(Path historyFolder, Screen screen) throws IOException {
        this.screen = screen;
        this.terminal = TerminalBuilder.builder().encoding(UTF_8).dumb(true).build();
        if (terminal.getWidth() == 0) {
            // Some remote shells report no size, and JLine would then draw nothing.
            terminal.setSize(new Size(80, 24));
        }
        Path history = historyFolder.resolve("history");
        if (!Files.exists(history)) {
            StateFolder.replace(history, "");
        }
        this.reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .variable(LineReader.HISTORY_FILE, history)
                // An exclamation mark or a backslash in a question is text.
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .build();
    }

    void run(Conversation conversation, Turn turn) throws IOException, InterruptedException {
        screen.prose(Style.FAINT, HELP);
        while (true) {
            String line = read();
            switch (line) {
                case "/quit", "quit", "exit" -> {
                    return;
                }
                case Conversation.AFRESH -> conversation.forget();
                case "/help", "help", "?" -> screen.prose(Style.PLAIN, HELP);
                case "" -> {}
                default -> take(turn, line);
            }
        }
    }

    /** The answer, or nothing if Ctrl-C came first. A call to the gateway cannot be interrupted, so it is left behind. */
    Optional<Answer> await(Callable<Answer> asking) throws InterruptedException {
        var task = new FutureTask<>(asking);
        SignalHandler usual = terminal.handle(Signal.INT, signal -> task.cancel(true));
        try {
            var thread = new Thread(task, "ask");
            thread.setDaemon(true);
            thread.start();
            return Optional.of(task.get());
        } catch (CancellationException e) {
            screen.blank();
            screen.prose(Style.FAINT, "Stopped waiting. The run goes on, and its trail is kept.");
            return Optional.empty();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(e);
        } finally {
            terminal.handle(Signal.INT, usual);
        }
    }

    @Override
    public void close() throws IOException {
        terminal.close();
    }

    private String read() {
        try {
            return reader.readLine("candor> ").strip();
        } catch (UserInterruptException e) {
            return "";
        } catch (EndOfFileException e) {
            return "/quit";
        }
    }

    private void take(Turn turn, String question) throws IOException, InterruptedException {
        try {
            // The window may have been resized since the last answer.
            turn.take(question, screen.withWidth(terminal.getWidth()));
        } catch (CommandException | StackException e) {
            screen.line(Style.RED, String.valueOf(e.getMessage()));
        }
        screen.blank();
    }
}
