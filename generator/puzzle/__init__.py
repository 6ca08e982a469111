"""The game itself: boards, rules and the generator. Pure: nothing here does I/O."""
