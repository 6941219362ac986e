-- What comes with the scans: materials, images, buffers and lists of poses.

create table submitted_companion (
    digitisation_id varchar(36) not null references digitisation,
    place           int not null,
    name            varchar not null,
    sha256          varchar(64) not null,
    source          varchar not null, -- read once, when the original is stored
    primary key (digitisation_id, place)
);

alter table digitisation add column finished_mesh boolean default false not null;
