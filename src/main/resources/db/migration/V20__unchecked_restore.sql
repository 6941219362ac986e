-- One row from a restore until a person has checked what is public. The public are shown nothing meanwhile.
create table unchecked_restore (
    only_row     int primary key check (only_row = 1),
    backed_up_at timestamp with time zone not null -- whatever was withdrawn after this has come back
);
