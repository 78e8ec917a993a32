"""Games on their way in and out: files, links, merging, and play by link."""
