"""What the rows of a table are: its header, its data and the columns that matter."""
