-- One row. It ties the database to its data folder and file store, which bear the same id.
create table installation (
    only_row  int primary key check (only_row = 1),
    id        varchar(36) not null,
    format    int not null,
    edition   varchar not null, -- of the software and its tables, as the service last started; a worker must match it
    time_zone varchar not null -- the service's; the process engine stores local times, so workers adopt it
);

-- The machines that take steps, as each last reported. Who holds which step is not here: the process engine owns that.
create table node (
    id              varchar(36) primary key,
    memory_bytes    bigint not null,
    seen_at         timestamp with time zone not null,
    digitisation_id varchar(36), -- these three are null while it is idle
    stage           varchar(32),
    share           double precision
);

-- H2 indexes each foreign key unasked, and PostgreSQL does not.
create index digitisation_by_object on digitisation (object_id);
create index stint_correction_by_stint on stint_correction (stint_id);
create index approval_by_override on approval (override_id);
