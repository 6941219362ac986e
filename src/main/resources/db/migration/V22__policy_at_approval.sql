-- The numbers that the house policy changed in planning when the campaign was last approved. Empty for none.
alter table campaign add column approved_under varchar;
