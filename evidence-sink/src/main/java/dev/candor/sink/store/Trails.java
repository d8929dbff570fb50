package dev.candor.sink.store;

import dev.candor.sink.chain.Link;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads stored runs by their ids. */
public final class Trails {
    private Trails() {}

    /** The ids of each run's entries. A run with none is left out. */
    public static Map<String, Set<String>> entryIds(Session session, Collection<String> runIds) throws SQLException {
        String sql = "SELECT run_id, id FROM entries WHERE run_id = ANY (?)";
        return session.query(sql, row -> Map.entry(row.getString(1), row.getString(2)), runIds).stream()
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey,
                        HashMap::new,
                        Collectors.mapping(Map.Entry::getValue, Collectors.toCollection(HashSet::new))));
    }

    static Map<String, List<Link>> links(Session session, Collection<String> runIds) throws SQLException {
        String sql = "SELECT run_id, seq, id, body, hash FROM entries WHERE run_id = ANY (?) ORDER BY run_id, seq";
        return session.query(sql, Trails::link, runIds).stream().collect(Collectors.groupingBy(Link::runId));
    }

    static Map<String, RunState> states(Session session, Collection<String> runIds) throws SQLException {
        return session.query("SELECT to_json(runs) FROM runs WHERE run_id = ANY (?)", RunState.class, runIds).stream()
                .collect(Collectors.toMap(RunState::runId, Function.identity()));
    }

    private static Link link(ResultSet row) throws SQLException {
        return new Link(row.getString(1), row.getInt(2), row.getString(3), row.getString(4), row.getString(5));
    }
}
