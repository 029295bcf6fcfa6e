"""What every other package uses: the case record, configuration, errors, hashing and the registry."""
