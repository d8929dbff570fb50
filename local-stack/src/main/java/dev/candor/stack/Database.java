package dev.candor.stack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;

/** The PostgreSQL server that holds the evidence. It syncs to disk, and asks everyone for a password. */
record Database(Installation installation, StateFolder state, Wiring wiring) implements Program {
    static final String USER = "candor";

    private static final int STATUS_LINE = 7;

    @Override
    public Part part() {
        return Part.DATABASE;
    }

    @Override
    public List<String> settings() throws IOException {
        return List.of(
                installation.buildOf(installation.postgresProgram("postgres")),
                wiring.ports().address(part()));
    }

    @Override
    public Launch prepare(String label, Path scratch) throws IOException, InterruptedException {
        Unprivileged account = Unprivileged.find();
        Path data = dataOf(state);
        if (!Files.exists(data)) {
            create(account, scratch);
        }
        account.give(data);
        // Ours is not running, and PostgreSQL would not start if another process had been given the pid in this file.
        Files.deleteIfExists(pidFile(state));
        List<String> command = account.run(
                installation.postgresProgram("postgres").toString(),
                "--" + label,
                "-D",
                data.toString(),
                "--listen_addresses=" + Ports.HOST,
                "--port=" + wiring.ports().of(part()),
                "--unix_socket_directories=",
                "--fsync=on");
        return new Launch(command, Map.of());
    }

    static Path dataOf(StateFolder state) {
        return state.root().resolve("postgres");
    }

    /** Reads the server's own record of its status, as {@code pg_ctl} does. */
    static boolean isReady(StateFolder state, long pid) {
        try {
            List<String> lines = Files.readAllLines(pidFile(state));
            return lines.size() > STATUS_LINE
                    && lines.get(0).equals(Long.toString(pid))
                    && lines.get(STATUS_LINE).startsWith("ready");
        } catch (IOException e) {
            return false;
        }
    }

    /** Works in the scratch folder, so that a start that is cut short leaves no half-made database. */
    private void create(Unprivileged account, Path scratch) throws IOException, InterruptedException {
        Path data = scratch.resolve("data");
        Path password = scratch.resolve("password");
        StateFolder.replace(password, wiring.secrets().databasePassword());
        account.give(scratch);
        List<String> command = account.run(
                installation.postgresProgram("initdb").toString(),
                "--pgdata=" + data,
                "--username=" + USER,
                "--pwfile=" + password,
                "--auth=scram-sha-256",
                "--encoding=UTF8",
                "--locale=C",
                "--locale-provider=builtin",
                "--builtin-locale=C.UTF-8");
        int exit = Processes.builder(state, part(), new Launch(command, Map.of()))
                .start()
                .waitFor();
        Files.delete(password);
        if (exit != 0) {
            throw StartupLog.failure(state, part(), "could not be created");
        }
        Files.move(data, dataOf(state), StandardCopyOption.ATOMIC_MOVE);
    }

    private static Path pidFile(StateFolder state) {
        return dataOf(state).resolve("postmaster.pid");
    }
}
