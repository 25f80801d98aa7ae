"""Running a server or a worker process, alone or beside others."""
