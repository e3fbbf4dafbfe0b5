"""A study: its rated sets, fitting, judging, the report, and diffs between runs."""
