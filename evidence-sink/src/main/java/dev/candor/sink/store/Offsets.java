package dev.candor.sink.store;

import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.kafka.common.TopicPartition;

/** For each Kafka partition, the first offset that is not stored yet. */
public final class Offsets {
    private Offsets() {}

    public static Map<TopicPartition, Long> read(Session session) throws SQLException {
        return session
                .query(
                        "SELECT topic, partition, next_offset FROM offsets",
                        row -> Map.entry(new TopicPartition(row.getString(1), row.getInt(2)), row.getLong(3)))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    public static void save(Session session, Map<TopicPartition, Long> offsets) throws SQLException {
        List<TopicPartition> partitions = List.copyOf(offsets.keySet());
        session.execute(
                """
                INSERT INTO offsets SELECT * FROM unnest(?::text[], ?::int[], ?::bigint[])
                ON CONFLICT (topic, partition) DO UPDATE SET next_offset = excluded.next_offset""",
                partitions.stream().map(TopicPartition::topic).toList(),
                partitions.stream().mapToInt(TopicPartition::partition).toArray(),
                partitions.stream().mapToLong(offsets::get).toArray());
    }
}
