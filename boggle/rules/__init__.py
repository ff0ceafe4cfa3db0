"""The game itself: tiles, boards, dice and scoring. No input or output."""
