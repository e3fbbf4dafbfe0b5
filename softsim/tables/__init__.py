"""Users' files, in and out. The folders follow a file from its bytes to its pairs:

1. `formats` turns bytes into rows of cells, and writes rows back.
2. `layout` tells the header and the data apart, and finds the columns that matter.
3. `pairs`, `scores`, `lists` and `matches` each read one kind of table.

`table` and `cells` hold what all the steps share, and `notes` what they tell the user.
A guess never removes a row: one that is not data is still handed to the writers.
"""
