"""What commenters ask for, praise and object to."""
