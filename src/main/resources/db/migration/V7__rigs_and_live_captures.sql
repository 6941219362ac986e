create table rig (
    id               varchar(36) primary key,
    kind             varchar(16) not null,
    sheet            varchar not null, -- its name and layout, as JSON
    retired          boolean not null,
    station_id       varchar(36), -- of the station that last took charge of it
    station_drive    varchar(16),
    station_greeting varchar(64) -- in the file store, if the station's rig describes itself
);

create table rig_calibration (
    id          varchar(36) primary key,
    rig_id      varchar(36) not null references rig,
    done_by     varchar not null,
    done_on     date not null,
    passed      boolean not null,
    result      varchar not null,
    file_name   varchar,
    file_sha256 varchar(64),
    recorded_at timestamp with time zone not null
);
create index calibration_by_rig on rig_calibration (rig_id);

-- A capture that the service holds. Its views and choices are in the tables that every capture uses.
create table capture_session (
    capture_id     varchar(36) primary key references capture,
    object_number  varchar not null,
    rig_id         varchar(36) not null references rig,
    drive          varchar(16) not null,
    greeting       varchar(64) not null, -- the rig as it was at the start, in the file store
    pot            varchar(16), -- the form that a practice rig generates
    calibration_id varchar(36) references rig_calibration, -- in force at the start
    coverage       double precision not null,
    begun_by       varchar not null,
    holds_rig      varchar(36) unique, -- these two are null once it has ended
    holds_object   varchar unique,
    turn           int not null, -- counts the answers and requests, so that none is acted on twice
    turned_at      timestamp with time zone not null,
    may_turn_over  boolean not null, -- as the rules were last told
    running        boolean not null, -- whether the rig was asked to take one view after another
    ordered        boolean not null, -- whether the rig has been asked for the view of this turn
    claimed_by     varchar(36), -- the station that has begun to take it
    notice         varchar, -- why the rig's last answer could not be used
    trouble        varchar, -- why the service cannot go on
    size_doubt     varchar,
    outcome        varchar(16)
);
create index session_by_object on capture_session (object_number);

create table capture_intervention (
    id           bigint generated always as identity primary key,
    capture_id   varchar(36) not null references capture,
    views_before int not null,
    kind         varchar(32) not null,
    mount        varchar, -- how the object was stood
    person       varchar
);
create index intervention_by_capture on capture_intervention (capture_id);

create index figure_by_label on figure (label);
