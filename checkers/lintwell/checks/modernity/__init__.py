"""Rules about forms that Python has superseded."""
