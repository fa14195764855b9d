"""The voices that speak when no `speech_command` is set. docs/technicians/voices.md describes them."""
