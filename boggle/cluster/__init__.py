"""Work on a Dask cluster. Only this folder knows Dask, which is an optional extra."""
