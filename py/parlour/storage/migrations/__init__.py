"""Reading and converting what earlier releases stored."""
