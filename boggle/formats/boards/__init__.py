"""Reading boards, in every form that people save them in."""
