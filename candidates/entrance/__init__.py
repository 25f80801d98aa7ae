"""Getting in: signing up and in, invitations, the first admin and API tokens."""
