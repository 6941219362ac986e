create table account (
    id            varchar(36) primary key,
    sign_in       varchar not null unique, -- in lower case
    name          varchar not null,
    roles         varchar not null, -- their names, with spaces between
    active        boolean not null,
    password_hash varchar, -- null until its owner has chosen one
    stamp         varchar(36) not null -- changes with the password, and ends the sessions that knew the old one
);

-- A link that works once. Secrets are stored only as their SHA-256.
create table invitation (
    secret_sha256 varchar(64) primary key,
    account_id    varchar(36) references account, -- null for the link that makes an administrator
    expires_at    timestamp with time zone not null
);

create table api_token (
    id            varchar(36) primary key,
    secret_sha256 varchar(64) not null unique,
    account_id    varchar(36) not null references account,
    purpose       varchar not null,
    made_at       timestamp with time zone not null
);

-- Rows are only added.
create table audit_entry (
    id      bigint generated always as identity primary key,
    done_at timestamp with time zone not null,
    who     varchar not null,
    action  varchar not null,
    subject varchar not null,
    refused boolean not null
);
