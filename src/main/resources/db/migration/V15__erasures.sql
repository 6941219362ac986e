-- Every file that was uploaded for an object and has not been erased. A tray forgets a file whose name another takes.
create table upload (
    id          bigint generated always as identity primary key,
    identifier  varchar not null,
    name        varchar not null,
    sha256      varchar(64) not null,
    bytes       bigint not null,
    uploaded_at timestamp with time zone -- null for those from before this table
);
insert into upload (identifier, name, sha256, bytes) select distinct identifier, name, sha256, bytes from tray_file;
create index upload_by_identifier on upload (identifier);
create index upload_by_hash on upload (sha256);
create index receipt_file_by_hash on receipt_file (sha256);

-- Whether it used a file that was erased, and so has no results. Its refusal says so in words.
alter table digitisation add column erased boolean default false not null;

-- The log, in three tables. Rows are only added.
create table erasure (
    id         varchar(36) primary key,
    identifier varchar not null,
    who        varchar not null,
    why        varchar not null,
    ordered_at timestamp with time zone not null
);
create index erasure_by_identifier on erasure (identifier);

create table erased_file (
    erasure_id varchar(36) not null references erasure,
    place      int not null,
    kind       varchar(16) not null,
    name       varchar not null,
    sha256     varchar(64) not null,
    bytes      bigint not null,
    kept_for   varchar, -- whoever else had the same bytes, which therefore stayed
    primary key (erasure_id, place)
);

-- An erasure without a row here has changed the records, and may not have deleted every file yet.
create table erasure_end (
    erasure_id  varchar(36) primary key references erasure,
    finished_at timestamp with time zone not null
);
