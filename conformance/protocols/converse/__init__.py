"""Bedrock's Converse format: a reply is a list of blocks with one key each, and a stream is binary."""
