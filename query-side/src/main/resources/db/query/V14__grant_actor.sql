-- A grant says who made it.
select processor.empty_for_upgrade();

alter table projection.credit_grant add actor text not null;
