-- People are kept by name as well as by account, since these records outlast accounts.

create table check_out (
    id               bigint generated always as identity primary key,
    identifier       varchar not null,
    out_now          varchar unique, -- the identifier until the object is back, so that it is never out twice
    holder_id        varchar not null,
    holder           varchar not null,
    place            varchar not null,
    condition_before varchar not null,
    taken_at         timestamp with time zone not null,
    returner         varchar,
    condition_after  varchar,
    returned_at      timestamp with time zone
);
create index check_out_by_identifier on check_out (identifier);

-- What a conservator should look at: a changed condition, or a restriction that somebody has queried.
create table referral (
    id          bigint generated always as identity primary key,
    identifier  varchar not null,
    kind        varchar(32), -- of the restriction; null for a changed condition
    words       varchar not null, -- of the restriction
    remark      varchar not null,
    who         varchar not null,
    raised_at   timestamp with time zone not null,
    answer      varchar,
    conservator varchar,
    answered_at timestamp with time zone
);
create index referral_by_identifier on referral (identifier);
create index referral_by_answer on referral (answered_at);

-- How to handle an object, in a conservator's words. Rows are only added, and the latest counts.
create table handling_advice (
    id         bigint generated always as identity primary key,
    identifier varchar not null,
    words      varchar not null,
    who        varchar not null,
    given_at   timestamp with time zone not null
);
create index handling_advice_by_identifier on handling_advice (identifier);

create table stint (
    id          bigint generated always as identity primary key,
    identifier  varchar not null,
    activity    varchar(32) not null,
    person_id   varchar not null,
    person      varchar not null,
    started_at  timestamp with time zone not null,
    running_for varchar unique, -- the person's id while the timer runs, so that nobody has two
    seconds     bigint -- null while it runs, and for a forgotten timer until somebody says how long it was
);
create index stint_by_identifier on stint (identifier);
create index stint_by_seconds on stint (seconds);

create table stint_correction (
    id             bigint generated always as identity primary key,
    stint_id       bigint not null references stint,
    seconds_before bigint,
    seconds_after  bigint not null,
    who            varchar not null,
    why            varchar not null,
    made_at        timestamp with time zone not null
);

-- Who has taken a task. Whether the task still waits is not here: the process engine owns that.
create table task_claim (
    task_id   varchar primary key,
    person_id varchar not null,
    person    varchar not null,
    taken_at  timestamp with time zone not null
);
