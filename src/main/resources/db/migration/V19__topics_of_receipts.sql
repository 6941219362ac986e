-- Tells apart the steps of one stage. A receipt without one stands for its whole stage.
alter table receipt add column topic varchar(64);
