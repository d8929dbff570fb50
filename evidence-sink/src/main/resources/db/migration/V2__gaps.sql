-- How often each term was asked for that a contract lacks, so that ranking them reads no runs.
CREATE TABLE gaps (
    contract       text NOT NULL,
    term_hash      bytea NOT NULL, -- A term can be longer than an index entry.
    term           text NOT NULL,
    count          bigint NOT NULL,
    last_asked     timestamptz NOT NULL,
    example_run_id text COLLATE "C" NOT NULL,
    PRIMARY KEY (contract, term_hash)
);
CREATE INDEX gaps_by_rank ON gaps (count, last_asked);
CREATE INDEX gaps_of_contract_by_rank ON gaps (lower(contract), count, last_asked);

-- For the gaps since a time. Building it also holds off the writer until the triggers are in place.
CREATE INDEX runs_with_gaps_by_time ON runs (opened_at) WHERE missing <> '{}';

-- Triggers keep the totals, so they stay right under retention, and while an older sink is still the writer.
-- Its plans are kept, and one made while the table was small would scan it once it is large.
CREATE FUNCTION count_gaps() RETURNS trigger LANGUAGE plpgsql
SET search_path FROM CURRENT SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off AS $$
BEGIN
    IF TG_OP <> 'INSERT' THEN
        UPDATE gaps SET count = gaps.count - gone.count
        FROM (SELECT contract, term, count(*) FROM old_runs, unnest(missing) term GROUP BY contract, term) gone
        WHERE gaps.contract = gone.contract AND term_hash = sha256(convert_to(gone.term, 'UTF8'));
        DELETE FROM gaps WHERE count = 0;
    END IF;
    IF TG_OP <> 'DELETE' THEN
        INSERT INTO gaps
        SELECT DISTINCT ON (contract, term) contract, sha256(convert_to(term, 'UTF8')), term,
            count(*) OVER (PARTITION BY contract, term), opened_at, run_id
        FROM new_runs, unnest(missing) term
        WHERE contract IS NOT NULL
        ORDER BY contract, term, opened_at DESC
        ON CONFLICT (contract, term_hash) DO UPDATE SET
            count = gaps.count + excluded.count,
            last_asked = greatest(gaps.last_asked, excluded.last_asked),
            example_run_id = CASE WHEN excluded.last_asked > gaps.last_asked
                THEN excluded.example_run_id ELSE gaps.example_run_id END;
    END IF;
    RETURN NULL;
END
$$;

CREATE TRIGGER gaps_added AFTER INSERT ON runs REFERENCING NEW TABLE AS new_runs
    FOR EACH STATEMENT EXECUTE FUNCTION count_gaps();
CREATE TRIGGER gaps_changed AFTER UPDATE ON runs REFERENCING OLD TABLE AS old_runs NEW TABLE AS new_runs
    FOR EACH STATEMENT EXECUTE FUNCTION count_gaps();
CREATE TRIGGER gaps_removed AFTER DELETE ON runs REFERENCING OLD TABLE AS old_runs
    FOR EACH STATEMENT EXECUTE FUNCTION count_gaps();

INSERT INTO gaps
SELECT DISTINCT ON (contract, term) contract, sha256(convert_to(term, 'UTF8')), term,
    count(*) OVER (PARTITION BY contract, term), opened_at, run_id
FROM runs, unnest(missing) term
WHERE missing <> '{}' AND contract IS NOT NULL
ORDER BY contract, term, opened_at DESC;
