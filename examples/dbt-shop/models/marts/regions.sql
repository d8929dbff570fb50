select * from (values (1, 'North'), (2, 'South'), (3, 'Islands')) as regions (region_id, region_name)
