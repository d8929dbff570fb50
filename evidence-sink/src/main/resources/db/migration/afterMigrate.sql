-- Runs at every start. The views do not exist until the sink has run, so whoever creates this role cannot grant them.
DO $$
BEGIN
    IF EXISTS (SELECT FROM pg_roles WHERE rolname = 'candor_dashboards') THEN
        GRANT SELECT ON refusals, missed_terms TO candor_dashboards;
    END IF;
END
$$;
