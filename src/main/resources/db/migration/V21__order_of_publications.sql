-- The accession number with its figures padded, so that lists give 1887.2 before 1887.10.
alter table publication add column sort_key varchar default '' not null;
create index publication_in_order on publication (sort_key, public_key);
