"""The practice table: a virtual camera over drawn toys. The game sees only its pictures."""
