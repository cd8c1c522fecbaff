"""The bulk job: list a source, cut it into shards, and have workers write their rows."""
