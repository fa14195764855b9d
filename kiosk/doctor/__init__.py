"""`cavagnole doctor`: tests the machine that it runs on. docs/handover.md says what each check means."""
