-- What a technician said of an object's photography, and what the last check of its photographs found missing.

create table shoot_brief (
    identifier varchar not null primary key,
    way        varchar(16) not null,
    size_mm    double precision not null, -- this and the next three are 0 where nothing was said
    detail_mm  double precision not null,
    megapixels double precision not null,
    focal_mm   double precision not null
);

create table shoot_check (
    identifier varchar not null primary key,
    state      varchar(64) not null, -- a hash of the photographs and the plan that it holds for
    missing    varchar not null      -- a line for each thing
);
