"""The HTML report, and its tables as CSV, Markdown and LaTeX."""
