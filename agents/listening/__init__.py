"""What a candidate means: requests, claims, and what a résumé offers."""
