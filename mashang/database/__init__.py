"""Starting, migrating and backing up Postgres."""
