"""Uncle Chestnut's Table Gype: a race in which the pieces are dice."""
