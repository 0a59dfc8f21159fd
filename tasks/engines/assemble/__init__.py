"""From grown trees to a whole post: ids, weights, summary, features and highlights."""
