"""SQL on a home's running database. `mashang shell` would take seconds to start for each statement."""

import psycopg
from django.db import connection

from mashang.database.postgres import NAME, PORT, EmbeddedPostgres


def connect_to(home):
    folder = str(EmbeddedPostgres(home).socket_folder)
    return psycopg.connect(host=folder, port=PORT, user=NAME, dbname=NAME, autocommit=True)


def connections_in_use():
    stats = connection.pool.get_stats()
    return stats["pool_size"] - stats["pool_available"]


def connections_held_elsewhere():
    """By threads that earlier tests left in this process."""
    connection.close()
    return connections_in_use()
