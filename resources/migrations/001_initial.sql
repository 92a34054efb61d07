-- Times are milliseconds since 1970 in UTC, and switches are 0 or 1, so that both databases read them alike.
-- {serial} is the database's own self-numbering primary key.

CREATE TABLE counters (
    name TEXT PRIMARY KEY,
    value BIGINT NOT NULL
);
INSERT INTO counters (name, value) VALUES
    ('source_revision', 0), ('queue_batch', 0), ('queue_epoch', 0), ('removed_version', 0), ('write_probe', 0);

CREATE TABLE platforms (
    name TEXT PRIMARY KEY,
    enabled INTEGER NOT NULL DEFAULT 1,
    frequency BIGINT,
    next_run_at BIGINT,
    last_run_at BIGINT,
    last_status TEXT,
    retry_count INTEGER NOT NULL DEFAULT 0,
    run_id TEXT,
    locked_by TEXT,
    lock_fence BIGINT NOT NULL DEFAULT 0,
    lock_expires_at BIGINT
);

CREATE TABLE sources (
    seq {serial},
    id TEXT NOT NULL UNIQUE,
    platform TEXT NOT NULL,
    board_key TEXT NOT NULL,
    url TEXT NOT NULL,
    name TEXT,
    country TEXT,
    scrape_interval BIGINT,
    fetch_mode TEXT NOT NULL,
    base_url TEXT,
    enabled INTEGER NOT NULL,
    options TEXT NOT NULL,
    host TEXT NOT NULL,
    ring_interval BIGINT,
    attempted_at BIGINT,
    health TEXT,
    flagged INTEGER NOT NULL DEFAULT 0,
    active_postings INTEGER NOT NULL DEFAULT 0,
    memo TEXT,
    locked_by TEXT,
    lock_fence BIGINT NOT NULL DEFAULT 0,
    lock_expires_at BIGINT,
    UNIQUE (platform, board_key)
);
CREATE INDEX sources_on_timer ON sources (platform, attempted_at) WHERE enabled = 1 AND scrape_interval IS NULL;

-- Lets every node follow the ring's membership, deletions included.
CREATE TABLE source_changes (
    source_id TEXT PRIMARY KEY,
    revision BIGINT NOT NULL,
    changed_at BIGINT NOT NULL
);
CREATE INDEX source_changes_by_revision ON source_changes (revision);

-- The state of a posting, and what it is searched by. It is also the outbox: see published_version.
CREATE TABLE postings (
    id {serial},
    platform TEXT NOT NULL,
    external_id TEXT NOT NULL,
    source_id TEXT NOT NULL,
    version BIGINT NOT NULL,
    published_version BIGINT NOT NULL DEFAULT 0,
    published_batch BIGINT NOT NULL DEFAULT 0,
    status TEXT NOT NULL,
    first_seen_at BIGINT NOT NULL,
    closed_at BIGINT,
    posted_at BIGINT,
    expires_at BIGINT,
    content_hash BIGINT NOT NULL,
    row_hash BIGINT NOT NULL,
    detail_at BIGINT,
    filled_fields INTEGER NOT NULL,
    missed_runs INTEGER NOT NULL DEFAULT 0,
    duplicate_key BIGINT,
    duplicate_of TEXT,
    search_words TEXT,
    search_place TEXT,
    tags TEXT,
    city TEXT,
    postal_code TEXT,
    country TEXT,
    salary_top DOUBLE PRECISION,
    salary_currency TEXT,
    salary_period TEXT,
    UNIQUE (platform, external_id)
);
CREATE INDEX postings_by_source ON postings (source_id, status);
CREATE INDEX postings_pending ON postings (id) WHERE published_version < version;
CREATE INDEX postings_expiring ON postings (expires_at) WHERE status = 'active' AND expires_at IS NOT NULL;
CREATE INDEX postings_closed ON postings (closed_at) WHERE closed_at IS NOT NULL;
CREATE INDEX postings_first_of_vacancy ON postings (duplicate_key) WHERE status = 'active' AND duplicate_of IS NULL;
CREATE INDEX postings_duplicates ON postings (duplicate_of, source_id) WHERE duplicate_of IS NOT NULL;

-- Apart from the state, so that publishing, closing and searching touch only small rows.
CREATE TABLE posting_texts (
    posting_id BIGINT PRIMARY KEY,
    fields TEXT NOT NULL,
    description TEXT
);

-- Listed pages that held no posting, so that they are not fetched on every run.
CREATE TABLE barren_pages (
    source_id TEXT NOT NULL,
    external_id TEXT NOT NULL,
    row_hash BIGINT NOT NULL,
    barren_since BIGINT NOT NULL,
    detail_at BIGINT NOT NULL,
    PRIMARY KEY (source_id, external_id)
);

CREATE TABLE runs (
    seq {serial},
    id TEXT NOT NULL UNIQUE,
    platform TEXT NOT NULL,
    started_by TEXT NOT NULL,
    status TEXT NOT NULL,
    node TEXT NOT NULL,
    started_at BIGINT NOT NULL,
    finished_at BIGINT,
    found INTEGER NOT NULL DEFAULT 0,
    created INTEGER NOT NULL DEFAULT 0,
    updated INTEGER NOT NULL DEFAULT 0,
    closed INTEGER NOT NULL DEFAULT 0,
    rejected INTEGER NOT NULL DEFAULT 0,
    sources_done INTEGER NOT NULL DEFAULT 0,
    sources_total INTEGER NOT NULL DEFAULT 0,
    error TEXT
);
CREATE INDEX runs_by_platform ON runs (platform, seq);
CREATE INDEX runs_by_start ON runs (started_at);

CREATE TABLE run_sources (
    run_id TEXT NOT NULL,
    source_id TEXT NOT NULL,
    troubled INTEGER NOT NULL,
    result TEXT NOT NULL,
    PRIMARY KEY (run_id, source_id)
);

CREATE TABLE nodes (
    id TEXT PRIMARY KEY,
    status TEXT NOT NULL,
    seen_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);

CREATE TABLE diagnoses (
    seq {serial},
    checked_at BIGINT NOT NULL,
    diagnosis TEXT NOT NULL
);

CREATE TABLE alerts (
    seq {serial},
    raised_at BIGINT NOT NULL,
    claimed_until BIGINT NOT NULL DEFAULT 0,
    alert TEXT NOT NULL
);

CREATE TABLE ai_answers (
    question_hash BIGINT PRIMARY KEY,
    used_at BIGINT NOT NULL,
    answer TEXT NOT NULL
);

CREATE TABLE ai_usage (
    day BIGINT PRIMARY KEY,
    tokens BIGINT NOT NULL
);
