"""`cavagnole doctor`: tests the machine that it runs on. See docs/technicians/handover.md."""
