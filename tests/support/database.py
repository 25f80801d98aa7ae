"""SQL on a home's running database. `mashang shell` would take seconds to start for each statement."""

import psycopg

from mashang.database.postgres import NAME, PORT, EmbeddedPostgres


def connect_to(home):
    folder = str(EmbeddedPostgres(home).socket_folder)
    return psycopg.connect(host=folder, port=PORT, user=NAME, dbname=NAME, autocommit=True)
