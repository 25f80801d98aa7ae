"""What any process needs: threads, the job queue, notifications and its agents."""
