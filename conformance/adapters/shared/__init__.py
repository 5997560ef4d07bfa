"""The core under the three adapters. Nothing here imports one of them."""
