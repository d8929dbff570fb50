-- Each set of tags that some run has. There are far fewer sets than runs, so a search for tags that seldom meet finds
-- the sets that have them all, and reads only those sets' runs. A hash merely narrows, so two sets may share one.
CREATE TABLE tag_sets (tags text[] NOT NULL);

-- Building it also holds off the writer until the triggers are in place.
CREATE INDEX runs_by_tag_set ON runs (hash_array_extended(tags, 0), opened_at, run_id);

INSERT INTO tag_sets SELECT DISTINCT tags FROM runs;
CREATE INDEX tag_sets_by_hash ON tag_sets (hash_array_extended(tags, 0));
-- Every search would have to read through a list of pending entries.
CREATE INDEX tag_sets_by_tag ON tag_sets USING gin (tags) WITH (fastupdate = off);

-- Triggers keep the sets, as they do the gaps, and for the same reasons.
CREATE FUNCTION keep_tag_sets() RETURNS trigger LANGUAGE plpgsql
SET search_path FROM CURRENT SET enable_seqscan = off SET enable_bitmapscan = off SET enable_hashjoin = off
SET enable_mergejoin = off SET plan_cache_mode = force_generic_plan SET jit = off AS $$
BEGIN
    IF TG_OP <> 'INSERT' THEN
        DELETE FROM tag_sets USING (SELECT DISTINCT tags FROM old_runs) vacated
        WHERE hash_array_extended(tag_sets.tags, 0) = hash_array_extended(vacated.tags, 0)
          AND NOT EXISTS (
              SELECT FROM runs
              WHERE hash_array_extended(runs.tags, 0) = hash_array_extended(tag_sets.tags, 0) AND runs.tags = tag_sets.tags);
    END IF;
    IF TG_OP <> 'DELETE' THEN
        INSERT INTO tag_sets SELECT tags FROM (SELECT DISTINCT tags FROM new_runs) taken
        WHERE NOT EXISTS (
            SELECT FROM tag_sets
            WHERE hash_array_extended(tag_sets.tags, 0) = hash_array_extended(taken.tags, 0) AND tag_sets.tags = taken.tags);
    END IF;
    RETURN NULL;
END
$$;

CREATE TRIGGER tag_sets_added AFTER INSERT ON runs REFERENCING NEW TABLE AS new_runs
    FOR EACH STATEMENT EXECUTE FUNCTION keep_tag_sets();
CREATE TRIGGER tag_sets_changed AFTER UPDATE ON runs REFERENCING OLD TABLE AS old_runs NEW TABLE AS new_runs
    FOR EACH STATEMENT EXECUTE FUNCTION keep_tag_sets();
CREATE TRIGGER tag_sets_removed AFTER DELETE ON runs REFERENCING OLD TABLE AS old_runs
    FOR EACH STATEMENT EXECUTE FUNCTION keep_tag_sets();
