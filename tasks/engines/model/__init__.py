"""The engine in which a vision model reads posts, and code checks what it says."""
