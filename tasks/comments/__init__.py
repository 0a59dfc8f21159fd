"""What people say: commenters' questions, and the word of mouth on each product."""
