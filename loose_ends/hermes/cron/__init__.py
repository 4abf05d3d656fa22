"""Reads cron jobs, and schedules our own."""
