-- Counts the changes that call for a new plan, so that a kept plan can tell that it is out of date.
alter table campaign add column revision bigint default 0 not null;
-- What a manager last said of the spreadsheet's columns, sheet and units, in JSON.
alter table campaign add column reading varchar;

-- From here on, item has the corrections and changes of restriction in it.
alter table campaign_object add column imported varchar; -- as the inventory has it; null where that is the item
alter table campaign_object add column unread boolean default false not null; -- a restriction awaits a conservator
update campaign_object set unread = true where item not like '%"unreadRestrictions":[]%';
create index campaign_object_by_identifier on campaign_object (identifier);
create index campaign_object_by_unread on campaign_object (unread);

alter table inventory_problem add column meaning varchar(32); -- of its column

create table correction (
    campaign_id varchar(36) not null references campaign,
    identifier  varchar not null,
    detail      varchar(32) not null,
    typed       varchar not null,
    was         varchar not null, -- what the inventory said when this was typed
    who         varchar not null,
    made_at     timestamp with time zone not null,
    primary key (campaign_id, identifier, detail)
);

-- Rows are only added. The latest of each restriction counts, whatever the inventory says.
create table restriction_change (
    id          bigint generated always as identity primary key,
    campaign_id varchar(36) not null references campaign,
    identifier  varchar not null,
    kind        varchar(32) not null,
    words       varchar not null,
    imposed     boolean not null,
    who         varchar not null,
    why         varchar not null,
    made_at     timestamp with time zone not null
);

create index restriction_change_by_identifier on restriction_change (identifier);
create index override_by_identifier on override (identifier);

-- As the plan stood when the object was approved.
alter table approval add column planned_hours double precision default 0 not null; -- after calibration
alter table approval add column planned_on date; -- the first day of work on it
alter table approval add column place int default 0 not null; -- in the order of the schedule
update approval set planned_hours = estimated_hours;
-- It holds all that the dashboard sums, which so never reads the large rows.
create index approval_by_finish on approval (campaign_id, finished_at, identifier, technique, planned_hours, cost);

-- Hours now come in while an object is being worked on, and so must outlast a change of its approval.
create table hours_worked (
    campaign_id varchar(36) not null references campaign,
    identifier  varchar not null,
    hours       double precision not null,
    logged_at   timestamp with time zone not null,
    primary key (campaign_id, identifier)
);

insert into hours_worked select * from labour;
drop table labour;

-- The equipment, people and rates that campaigns share. Rows are only added, and the latest counts.
create table shared_equipment (
    version  bigint primary key,
    content  varchar not null, -- an institution's file
    who      varchar not null,
    saved_at timestamp with time zone not null
);
