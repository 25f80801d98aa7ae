"""Looks through the whole database by SQL, so that no table escapes for lack of a model."""

from django.contrib.sessions.models import Session
from django.db import connection


def all_rows():
    """Each table's rows as text. Sessions are signed and compressed, so they are decoded."""
    rows = {}
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names(cursor):
            cursor.execute(f"SELECT to_jsonb(each)::text FROM {connection.ops.quote_name(table)} each")
            rows[table] = [row for (row,) in cursor.fetchall()]
    rows["django_session"] = [f"{each.pk} {each.get_decoded()}" for each in Session.objects.all()]
    return rows


def tables_with(*needles):
    return {
        table
        for table, rows in all_rows().items()
        if any(str(needle).lower() in row.lower() for row in rows for needle in needles)
    }
