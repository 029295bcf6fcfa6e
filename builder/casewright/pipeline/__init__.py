"""The build pipeline, which fills a workspace's quotas, and the commands that feed it or use its results."""
