"""Making a domain from a table or a corpus, and finding its mistakes."""
