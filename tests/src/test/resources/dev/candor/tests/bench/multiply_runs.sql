-- Copies each stored run 999 times, a minute further back each time, under a new id. A copy's hashes do not verify.
-- It writes no log and feeds each index in order, which makes it quick and changes nothing for a read.
SET work_mem = '256MB';
SET max_parallel_workers_per_gather = 0;
ALTER TABLE entries SET UNLOGGED, SET (autovacuum_enabled = false);
ALTER TABLE runs SET UNLOGGED;
ALTER TABLE run_tags SET UNLOGGED;

CREATE TEMPORARY TABLE real_runs AS SELECT * FROM runs WHERE status IS NOT NULL;
CREATE TEMPORARY TABLE real_entries AS SELECT * FROM entries;
CREATE INDEX ON real_entries (run_id, seq);
ANALYZE real_runs, real_entries;

INSERT INTO entries
SELECT copy.run_id, seq, id, body, hash
FROM (SELECT md5(run_id || number) COLLATE "C" AS run_id, run_id AS original
      FROM real_runs, generate_series(1, 999) number ORDER BY 1) copy,
     LATERAL (SELECT * FROM real_entries WHERE run_id = original ORDER BY seq) entry;

-- The missing terms vary, so that the gaps have a long tail. Half of the copies are spread over 5,000 callers.
INSERT INTO runs
SELECT md5(run_id || number), opened_at - number * interval '1 minute', last_at - number * interval '1 minute',
    last_seq, last_hash, asker, agent_id, contract, question, undeclared, scope, outside_scope, unclassified,
    open_dispatches, columns, status, basis, reason, message,
    CASE WHEN missing = '{}' THEN missing ELSE ARRAY[missing[1] || ' ' || floor(sqrt(number * 100))] END,
    array_replace(tags, 'caller:' || caller, 'caller:' || asker)
FROM generate_series(999, 1, -1) number, LATERAL (
    SELECT *, CASE WHEN number % 2 = 0 THEN caller ELSE 'user' || abs(hashtext(run_id || number) % 5000) END AS asker
    FROM real_runs OFFSET 0) real_run;

INSERT INTO run_tags
SELECT unnest(tags) COLLATE "C", opened_at, run_id FROM runs ORDER BY 1, 2, 3
ON CONFLICT DO NOTHING;
