-- The trail itself. A body is the very JSON that was hashed, so it is text: jsonb would rewrite it, and refuses a NUL.
CREATE TABLE entries (
    run_id text COLLATE "C" NOT NULL,
    seq    integer NOT NULL CHECK (seq > 0),
    id     text NOT NULL,
    body   text NOT NULL,
    hash   text NOT NULL,
    PRIMARY KEY (run_id, seq)
);

-- What each run's entries add up to, for appending and for searches.
CREATE TABLE runs (
    run_id          text COLLATE "C" PRIMARY KEY,
    opened_at       timestamptz NOT NULL,
    last_at         timestamptz NOT NULL,
    last_seq        integer NOT NULL,
    last_hash       text NOT NULL,
    caller          text NOT NULL,
    agent_id        text,
    contract        text,
    question        text,
    undeclared      boolean NOT NULL,
    scope           text[] NOT NULL,
    outside_scope   text[] NOT NULL,
    unclassified    text[] NOT NULL,
    open_dispatches text[] NOT NULL,
    columns         text[] NOT NULL,
    status          text,
    basis           text,
    reason          text,
    message         text,
    missing         text[] NOT NULL,
    tags            text[] NOT NULL
) WITH (fillfactor = 85);
CREATE INDEX runs_by_time ON runs (opened_at, run_id);

-- Each search term's runs in order of time, so that a page costs the same however many there are.
CREATE TABLE run_tags (
    tag       text COLLATE "C" NOT NULL,
    opened_at timestamptz NOT NULL,
    run_id    text COLLATE "C" NOT NULL,
    PRIMARY KEY (tag, opened_at, run_id)
);

-- Answers hold result rows, so they are no part of the trail, and expire.
CREATE TABLE answers (
    run_id      text COLLATE "C" PRIMARY KEY,
    answered_at timestamptz NOT NULL,
    body        bytea NOT NULL
);
CREATE INDEX answers_by_time ON answers (answered_at);

CREATE TABLE dead_letters (
    topic     text NOT NULL,
    partition integer NOT NULL,
    "offset"  bigint NOT NULL,
    stage     text NOT NULL,
    cause     text NOT NULL,
    at        timestamptz NOT NULL,
    PRIMARY KEY (topic, partition, "offset")
);
CREATE INDEX dead_letters_by_time ON dead_letters (at);

-- How far each Kafka partition is stored. It moves in the same transaction as the rows.
CREATE TABLE offsets (
    topic       text NOT NULL,
    partition   integer NOT NULL,
    next_offset bigint NOT NULL,
    PRIMARY KEY (topic, partition)
);

-- How far retention has gone. The seal is made with the chain key, so that no other removal can pass for retention.
CREATE TABLE horizon (
    only_row       boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    removed_before timestamptz NOT NULL,
    seal           text NOT NULL
);

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'The trail is append-only.';
END
$$;

CREATE FUNCTION refuse_all_but_retention() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    IF EXISTS (
        SELECT FROM (SELECT DISTINCT run_id FROM removed) gone
        WHERE EXISTS (SELECT FROM entries WHERE run_id = gone.run_id)
           OR NOT EXISTS (SELECT FROM runs, horizon WHERE run_id = gone.run_id AND last_at < removed_before)
    ) THEN
        RAISE EXCEPTION 'The trail is append-only. Retention alone removes entries, and only whole old runs.';
    END IF;
    RETURN NULL;
END
$$;

CREATE TRIGGER never_changed BEFORE UPDATE OR TRUNCATE ON entries
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER removed_only_by_retention AFTER DELETE ON entries REFERENCING OLD TABLE AS removed
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_all_but_retention();

-- For dashboards, whose database user needs SELECT on these two views and nothing else.
CREATE VIEW refusals AS
SELECT tagged.opened_at AS asked_at, runs.run_id, contract, reason, message, question, missing
FROM run_tags tagged JOIN runs USING (run_id)
WHERE tag = 'status:refused';

CREATE VIEW missed_terms AS
SELECT asked_at, run_id, contract, term, question
FROM refusals, unnest(missing) AS term;
