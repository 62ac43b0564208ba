"""Compiles the Old-School Essentials SRD into the catalog under `data/`."""
