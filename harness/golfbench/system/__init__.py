"""What the harness needs from the machine: files, the cache, workers and the runner."""
