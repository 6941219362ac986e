-- What people changed, in JSON: point pairs, dropped scans and steps that were handed back.
alter table digitisation add column corrections varchar;

-- A correction sets aside the receipts of the steps that must run again. They are kept, but no result derives from them.
alter table receipt add column superseded boolean default false not null;

alter table decision add column person varchar;
alter table decision add column confidential varchar;
alter table planned_decision add column person varchar;
alter table planned_decision add column confidential varchar;

-- Who did what. Rows are only added.
create table deed (
    id              bigint generated always as identity primary key,
    digitisation_id varchar(36) not null references digitisation,
    kind            varchar(32) not null,
    who             varchar not null,
    done_at         timestamp with time zone not null,
    subject         varchar not null, -- a scan or a step; empty for the whole
    words           varchar not null -- a reason, or the name of other software; may be empty
);
create index deed_by_digitisation on deed (digitisation_id);

-- The files that wait to be processed, or were last handed in. The file store has their bytes.
create table tray_file (
    identifier varchar not null,
    tray       varchar(64) not null, -- what they are for, and the digitisation that was current
    name       varchar not null,
    sha256     varchar(64) not null,
    bytes      bigint not null,
    removed    boolean not null,
    primary key (identifier, tray, name)
);

create index approval_by_digitisation on approval (digitisation_id);
create index campaign_object_by_number on campaign_object (identifier);
