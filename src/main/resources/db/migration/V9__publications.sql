create table publishing_settings (
    id             int primary key check (id = 1),
    institution    varchar not null,
    aggregator     varchar not null,
    public_address varchar not null,
    contact        varchar not null,
    language       varchar not null,
    staff_public   boolean not null,
    costs_public   boolean not null
);
insert into publishing_settings values (1, '', '', '', '', 'en', false, false);

-- One row for each object that a registrar has touched. It is narrow, because lists and harvests scan it.
create table publication (
    public_key      varchar primary key, -- the accession number as it appears in addresses
    identifier      varchar not null unique,
    access          varchar(16) not null,
    embargo_until   timestamp with time zone,
    digitisation_id varchar(36), -- the latest that was approved and prepared; null while the object is a draft
    campaign        varchar,
    title           varchar not null,
    words           varchar not null, -- what a search looks through, folded
    changed_at      timestamp with time zone not null,
    gone_at         timestamp with time zone, -- when it last ceased to be public; null if it never has
    edition         bigint not null, -- rises with every change that the records must follow
    recorded        bigint not null, -- the edition that the stored records are of
    tiers           varchar(2) -- as predicted for those records, such as 4C
);

create table object_sheet (
    public_key varchar primary key references publication,
    version    int not null, -- so that one editor cannot undo another unawares
    content    varchar not null -- in JSON
);

-- The only files that the public can fetch.
create table published_file (
    public_key varchar not null references publication,
    place      int not null,
    role       varchar(32) not null,
    name       varchar not null,
    sha256     varchar(64) not null,
    media_type varchar not null,
    bytes      bigint not null,
    points     bigint not null,
    triangles  bigint not null,
    primary key (public_key, name)
);

-- Derived, and replaced at every change, so not among the files that never change.
create table published_record (
    public_key varchar not null references publication,
    name       varchar(32) not null,
    content    bytea not null, -- gzipped
    primary key (public_key, name)
);

-- How a registrar turned a model to stand it upright, as a unit quaternion.
create table upright (
    digitisation_id varchar(36) primary key,
    model_sha256    varchar(64) not null, -- a model that is made again may lie differently
    x               double precision not null,
    y               double precision not null,
    z               double precision not null,
    w               double precision not null
);
